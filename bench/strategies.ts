import { numbers, places, regionOf } from "../src/games/town/content.ts";
import type { Difficulty } from "../src/games/town/content-schemas.ts";
import { forecastFor } from "../src/games/town/rules/calendar.ts";
import { settle, sumToCount } from "../src/games/town/rules/counting.ts";
import { makeUpTo, setPrice } from "../src/games/town/rules/making.ts";
import { openStand } from "../src/games/town/rules/opening.ts";
import { localMoney } from "../src/games/town/rules/prices.ts";
import { haggle, sell } from "../src/games/town/rules/selling.ts";
import { buyWare, isBroke, moveTo, rescue, waresFor } from "../src/games/town/rules/shop.ts";
import { pitchersOf } from "../src/games/town/rules/stock.ts";
import type { Stand } from "../src/games/town/state.ts";
import { bestPlan, fixedPlan, type Plan } from "./planner.ts";

export type Strategy = (stand: Stand) => Plan;

export const followsForecast: Strategy = (stand) => bestPlan(stand, forecastFor(stand, stand.day));

/** Changes nothing but the number of pitchers, which follows yesterday's demand. */
export const beginner: Strategy = (stand) => {
  const { sale } = stand;
  const { cupsPerPitcher, opening } = regionOf(stand);
  const pitchers = sale ? Math.max(1, Math.round((sale.sold + sale.soldOut) / cupsPerPitcher)) : 4;
  return fixedPlan(stand, "home", numbers.startingPrice, pitchers, opening);
};

export const plainWater: Strategy = (stand) =>
  fixedPlan(stand, "home", 15, 5, { ...regionOf(stand).opening, fruit: 0, sweet: 0, ice: 0 });

export const gouging: Strategy = (stand) => fixedPlan(stand, "home", 600, 1, regionOf(stand).opening);

/** Every plan of a grid over place, price (in US cents, before the region's scale), pitchers and recipe, by name. */
export function fixedPlans(region: string): [string, Strategy][] {
  const { opening, idealIce } = regionOf({ region });
  const recipes = [0, 1].flatMap((sweeter) =>
    [idealIce.cloudy, idealIce.sunny].map((ice) => ({ ...opening, sweet: opening.sweet + sweeter, ice })),
  );
  return Object.keys(places).flatMap((place) =>
    [150, 175, 200, 225, 250].flatMap((price) =>
      [2, 3, 4, 5, 7].flatMap((pitchers) =>
        recipes.map((recipe): [string, Strategy] => [
          `${place}, ${price}¢, ${pitchers} pitchers of ${JSON.stringify(recipe)}`,
          (stand) => fixedPlan(stand, place, price, pitchers, recipe),
        ]),
      ),
    ),
  );
}

export interface Match {
  seed: string;
  region: string;
  difficulty: Difficulty;
  /** Bought on the first morning that leaves $40 to trade with. */
  buys?: string;
}

export function playDay(morning: Stand, strategy: Strategy, buys?: string): Stand {
  let stand = morning;
  const ware = buys ? waresFor(stand).find(({ id, from }) => id === buys && from <= stand.day) : undefined;
  if (ware && stand.cash >= ware.price + localMoney(stand, 4000)) stand = buyWare(stand, ware);
  const { place, style, recipe, price, pitchers } = strategy(stand);
  stand = setPrice({ ...moveTo(stand, place), style, recipe }, price);
  stand = sell(makeUpTo(stand, pitchers - pitchersOf(stand)));
  while (stand.phase === "counter" || stand.phase === "evening") {
    const task = sumToCount(stand);
    [stand] = task ? settle(stand, task, task.cents) : haggle(stand, "accept");
  }
  return stand;
}

/** Thirty days, with every count right. It ends early if the stand goes broke a second time. */
export function playGame(strategy: Strategy, { buys, ...terms }: Match): Stand {
  let stand = openStand({ ...terms, days: 30, kind: "unranked" });
  while (stand.phase !== "over") {
    if (isBroke(stand)) {
      if (stand.rescued > 0) break;
      stand = rescue(stand);
    }
    stand = playDay(stand, strategy, buys);
  }
  return stand;
}
