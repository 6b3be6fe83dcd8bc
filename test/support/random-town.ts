import fc from "fast-check";
import { formatMoney } from "../../src/core/money.ts";
import { randomFor } from "../../src/core/random.ts";
import { places, regionOf, regions } from "../../src/games/town/content.ts";
import { difficulties, ingredients } from "../../src/games/town/content-schemas.ts";
import { town } from "../../src/games/town/game.ts";
import { sumToCount } from "../../src/games/town/rules/counting.ts";
import { openStand } from "../../src/games/town/rules/opening.ts";
import { localMoney } from "../../src/games/town/rules/prices.ts";
import { stylesOf } from "../../src/games/town/rules/recipes.ts";
import { isBroke, waresFor } from "../../src/games/town/rules/shop.ts";
import { idOf, money } from "../../src/games/town/words.ts";
import { attempt, context } from "./claims.ts";
import { rightAnswer } from "./town.ts";

export const townGames = fc.record({
  seed: fc.noBias(fc.nat()).map(String),
  region: fc.constantFrom(...Object.keys(regions)),
  difficulty: fc.constantFrom(...difficulties),
  days: fc.constantFrom(7, 30, 0),
  /** How often the player does something silly. */
  folly: fc.constantFrom(0.05, 0.3, 0.8),
  /** A rich stand sees the shop and a long run; a poor one sees the rescue. */
  usCents: fc.constantFrom(500, 10_000, 200_000),
});

function morningMoves(stand, random, folly) {
  const sometimes = (chance, ...moves) => (random.fraction() < chance ? moves : []);
  const priced = (usCents) => [
    "price",
    { amount: formatMoney("en-US", money(stand, localMoney(stand, usCents))) },
  ];
  const mixed = (amountOf) => [
    "recipe",
    Object.fromEntries(ingredients.map((name) => [idOf(stand, name), String(amountOf(name))])),
  ];
  const { opening } = regionOf(stand);
  const style = () => ["style", { choice: random.pick(stylesOf(stand)) }];
  const plan = () => ["plan", { choice: String(random.whole(1, 7)) }];
  return [
    ["wake"],
    ...(isBroke(stand) ? [["rescue"], ...sometimes(0.3, ["close", { arg: "yes" }])] : []),
    ...sometimes(0.8, ["offer", { arg: random.pick(["yes", "yes", "no"]) }]),
    ...sometimes(0.2, ["move", { arg: random.pick(Object.keys(places)) }]),
    ...sometimes(0.25, ["shop", { choice: random.pick([...waresFor(stand), { id: "none" }]).id }]),
    priced(random.fraction() < folly ? random.pick([0, 25, 450, 900, 2000]) : random.whole(100, 275)),
    ...sometimes(
      0.3,
      mixed((name) => (name === "ice" ? random.whole(0, 20) : opening[name])),
    ),
    ...sometimes(0.2, style()),
    ...sometimes(
      folly / 2,
      mixed((name) => random.whole(0, 2 * opening[name] + 2)),
    ),
    ...sometimes(
      folly / 2,
      ["buy", { [idOf(stand, "fruit")]: "half", [idOf(stand, "sweet")]: "9" }],
      ["make", { pitchers: "max" }],
    ),
    ...sometimes(1 - folly / 2, random.pick([plan(), plan(), ["repeat"]])),
    // What is on sale need not be the recipe that is chosen.
    ...sometimes(0.2, style(), ...sometimes(0.3, plan())),
    ["sell", { arg: "anyway" }],
  ];
}

function nextMoves(stand, random, folly) {
  const task = sumToCount(stand);
  if (task) {
    const slip = random.fraction() < folly / 2 ? localMoney(stand, 100) : 0;
    return [["count", rightAnswer(stand, task.cents + slip)]];
  }
  if (stand.phase === "counter") return [["haggle", { arg: random.pick(["accept", "counter", "refuse"]) }]];
  return morningMoves(stand, random, folly);
}

/** Plays a Town through its verbs, and yields each move that changed it. An endless one is closed on day 36. */
export function* playTown({ folly, usCents, ...terms }) {
  const random = randomFor(terms.seed, "player");
  let stand = { ...openStand({ ...terms, kind: "ranked" }), cash: localMoney(terms, usCents) };
  yield { verb: "start", before: stand, stand, view: town.view(stand, context) };
  while (stand.phase !== "over" && stand.day < 36) {
    for (const [verb, values] of nextMoves(stand, random, folly)) {
      const { state, note } = attempt(town, stand, verb, values);
      if (!state) continue;
      yield { verb, before: stand, stand: state, view: town.view(state, context, note) };
      stand = state;
    }
  }
  const closed = { ...stand, phase: "over", justSold: false };
  yield { verb: "close", before: stand, stand: closed, view: town.view(closed, context) };
}
