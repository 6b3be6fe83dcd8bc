import { numbers, places, regionOf, tools } from "../src/games/town/content.ts";
import { type Weather, weathers } from "../src/games/town/content-schemas.ts";
import { playOut } from "../src/games/town/planning/script.ts";
import { forecastFor } from "../src/games/town/rules/calendar.ts";
import { expectedCrowd } from "../src/games/town/rules/demand.ts";
import { perksOffered, takePerk } from "../src/games/town/rules/perks.ts";
import { localMoney } from "../src/games/town/rules/prices.ts";
import { moveTo, scoreOf } from "../src/games/town/rules/shop.ts";
import { ownStyle } from "../src/games/town/state.ts";
import { bestBy, mean } from "./figures.ts";
import { buying, playGame, type Strategy, wellMixed } from "./strategies.ts";

interface Row {
  place: string;
  /** Served once it is owned. */
  style: string;
  /** In US cents, before the region's scale. */
  price: number;
  /** Cups made for each person in the morning's estimate. */
  share: number;
}

/** A plan for each weather and a shopping list, which heed neither orders nor the rival. */
export interface Table {
  rows: Record<Weather, Row>;
  shopping: string[];
  takesFirstPerk: boolean;
}

export function byTable({ rows, shopping, takesFirstPerk }: Table): Strategy {
  return buying(shopping, (morning) => {
    const [perk] = takesFirstPerk ? perksOffered(morning) : [];
    const stand = perk ? takePerk(morning, perk) : morning;
    const { place, style, price, share } = rows[forecastFor(stand, stand.day)];
    const served = stand.owned.includes(style) ? style : ownStyle;
    const there = wellMixed({ ...moveTo(stand, place), style: served, price: localMoney(stand, price) });
    return playOut({
      stand: there,
      pitchers: Math.max(1, Math.round((share * expectedCrowd(there)) / regionOf(stand).cupsPerPitcher)),
    });
  });
}

/** Changes one thing at a time, and keeps whatever scores better on `seeds`. */
export function tuneTable(region: string, seeds: string[], rounds: number): Table {
  const recipes = Object.keys(regionOf({ region }).recipes);
  const wares = [
    ...recipes,
    ...Object.keys(tools).filter((id) => (tools[id]?.from ?? 0) < numbers.shop.endlessFrom),
  ];
  const row = (place: string, price: number): Row => ({
    place,
    style: recipes[0] ?? ownStyle,
    price,
    share: 0.6,
  });
  let table: Table = {
    rows: {
      rain: row("station", 190),
      cloudy: row("park", 190),
      sunny: row("park", 215),
      hot: row("beach", 300),
    },
    shopping: ["juicer", recipes[0] ?? ""],
    takesFirstPerk: true,
  };
  const meanScore = (tried: Table): number =>
    mean(seeds.map((seed) => scoreOf(playGame(byTable(tried), { seed, region, difficulty: "normal" }))));
  let best = meanScore(table);
  function tryOut(changes: Partial<Table>[]): void {
    const scored = changes.map((change) => ({ change, score: meanScore({ ...table, ...change }) }));
    const { change, score } = bestBy(scored, (tried) => tried.score);
    if (score > best) [table, best] = [{ ...table, ...change }, score];
  }
  for (let round = 0; round < rounds; round++) {
    for (const weather of weathers) {
      const tryRows = (changes: Partial<Row>[]): void =>
        tryOut(
          changes.map((change) => ({
            rows: { ...table.rows, [weather]: { ...table.rows[weather], ...change } },
          })),
        );
      tryRows(Object.keys(places).map((place) => ({ place })));
      tryRows([-40, -20, -10, 10, 20, 40].map((step) => ({ price: table.rows[weather].price + step })));
      tryRows([-0.1, -0.05, 0.05, 0.1].map((step) => ({ share: table.rows[weather].share + step })));
      tryRows([ownStyle, ...recipes.filter((id) => table.shopping.includes(id))].map((style) => ({ style })));
    }
    for (const id of wares) {
      const { shopping } = table;
      tryOut([
        { shopping: shopping.includes(id) ? shopping.filter((other) => other !== id) : [...shopping, id] },
      ]);
    }
    tryOut([{ takesFirstPerk: !table.takesFirstPerk }]);
  }
  return table;
}
