import { parseArgs } from "node:util";
import { formatMoney } from "../src/core/money.ts";
import { places, regions } from "../src/games/town/content.ts";
import { money } from "../src/games/town/words.ts";
import { priceWins } from "./market-balance.ts";
import { brokenClaims, measureBalance, seedsNamed } from "./town-balance.ts";

// Tune with `--seeds tuning`, so that the default seeds stay unseen.
const { values } = parseArgs({
  options: {
    only: { type: "string" },
    seeds: { type: "string", default: "held-out" },
    games: { type: "string", default: "500" },
  },
});
const row = (...cells: unknown[]): void => console.log(`| ${cells.join(" | ")} |`);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const parts = [...Object.keys(regions), "market"];
if (values.only && !parts.includes(values.only)) {
  console.error(`--only takes one of ${parts.join(", ")}.`);
  process.exit(1);
}
const isWanted = (part: string): boolean => part === (values.only ?? part);

for (const region of Object.keys(regions).filter(isWanted)) {
  const balance = measureBalance(region, seedsNamed(values.seeds, Number(values.games)), 10);
  const amount = (cents: number): string => formatMoney("en-US", money({ region }, Math.round(cents)));
  console.log(`\n## ${region}\n`);
  row("Mean score", "Easy", "Normal", "Hard", "Impossible");
  for (const [name, scores] of Object.entries(balance.scores)) row(name, ...scores.map(amount));
  console.log(
    `\nBest fixed plan: ${balance.bestFixedPlan}. The forecast beats it in ${percent(balance.forecastWins)}.`,
  );
  console.log(`A beginner finishes Easy with no rescue in ${percent(balance.beginnerSurvives)}.\n`);
  row("Weather", "Best price in the park", "Best place", `Best recipe (${Object.keys(places).join(", ")})`);
  for (const { weather, price, place, styles } of balance.byWeather)
    row(weather, amount(price), place, styles.join(", "));
  console.log(
    `\nPays for itself: ${Object.entries(balance.toolPays)
      .map(([id, share]) => `${id} ${percent(share)}`)
      .join(", ")}`,
  );
  for (const claim of brokenClaims(balance)) {
    console.log(`DOES NOT HOLD: ${claim}`);
    process.exitCode = 1;
  }
}

if (isWanted("market")) {
  console.log("\n## A shared market\n");
  row("Stands", "The lowest price wins", "The highest price wins");
  for (const stands of [2, 8, 50]) {
    const { lowest, highest } = priceWins(stands, seedsNamed(values.seeds, Number(values.games)));
    row(stands, percent(lowest), percent(highest));
  }
}
