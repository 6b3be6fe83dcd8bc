import fc from "fast-check";
import { expect, test } from "vitest";
import { classic } from "../src/games/classic/game.ts";
import { customersToday } from "../src/games/classic/rules.ts";
import { openStand } from "../src/games/classic/state.ts";
import { attempt, averagedOn, context, reportClaims, untruthsOn } from "./support/claims.ts";

const costOf = ({ lemons, sugar }) => 100 * lemons + 50 * sugar;
const countIn = (items, name) => items.find(({ key }) => key === `amount-of-${name}`)?.args.count ?? 0;
const orderOf = (items) => ({ lemons: countIn(items, "lemons"), sugar: countIn(items, "sugar") });
const canMake = ({ lemons, sugar, recipe }, pitchers) =>
  lemons >= recipe.lemons * pitchers && sugar >= recipe.sugar * pitchers;
const toBuyFor = ({ lemons, sugar, recipe }, pitchers) =>
  costOf({
    lemons: Math.max(0, recipe.lemons * pitchers - lemons),
    sugar: Math.max(0, recipe.sugar * pitchers - sugar),
  });
const paidFor = ({ stand, before }, { items, cost }) =>
  cost === before.cash - stand.cash && cost === costOf(orderOf(items));

const claims = {
  ...reportClaims,
  "advice-below-cost": ({ stand }, { cost, takings }) =>
    cost === costOf(stand.recipe) && takings === 8 * stand.price && takings <= cost,
  "result-title-empty": ({ day }) => day.sold === 0,
  "result-title-served": ({ day }) => day.missed === 0,
  "result-title-sold-out": ({ day }) => day.sold > 0 && day.wasted === 0,
  "result-sales": ({ day }, { customers, sold, takings }) =>
    customers === day.sold + day.missed && sold === day.sold && takings === day.takings,
  "result-missed": ({ day }, { missed }) => missed === day.missed,
  "result-no-waste": ({ day }) => day.wasted === 0,
  "result-waste": ({ day }, { amounts }) =>
    day.wasted === amounts.reduce((sum, { args }) => sum + (args.cups ?? 8 * args.count), 0),
  "scene-alt": ({ day }, cups) => Object.entries(cups).every(([name, count]) => count === day[name]),
  "good-morning": ({ stand, before }) => stand.day === before.day + 1,
  "start-here": ({ stand }) => stand.day <= 3,
  "classic-invitation": ({ days }) => days.length === 3,
  "classic-silly-price": ({ stand }) => stand.price >= 500,
  "classic-finished": ({ stand }) => stand.pitchers + stand.lemons === 0 && stand.cash < 100,
  "next-sell": ({ stand }, { cups }) => cups > 0 && cups === 8 * stand.pitchers,
  "next-make": ({ stand }, { pitchers }) =>
    pitchers > 0 && canMake(stand, pitchers) && !canMake(stand, pitchers + 1),
  "next-repeat": ({ stand, day }, { pitchers }) =>
    8 * pitchers === day.sold + day.wasted && toBuyFor(stand, pitchers) <= stand.cash,
  "next-buy": ({ stand }, { items }) =>
    costOf(orderOf(items)) >= toBuyFor(stand, 1) && costOf(orderOf(items)) <= stand.cash,
  "next-thinner-recipe": ({ stand }) => toBuyFor(stand, 1) > stand.cash,
  bought: paidFor,
  repeated: (facts, args) => paidFor(facts, args) && args.pitchers === facts.stand.pitchers,
  made: ({ stand, before }, { pitchers, used }) =>
    pitchers === stand.pitchers - before.pitchers && countIn(used, "lemons") === before.lemons - stand.lemons,
  "recipe-set": ({ stand }, { cost }) => cost === costOf(stand.recipe),
  "price-set": ({ stand }, { price, pitcher }) => price === stand.price && pitcher === 8 * price,
};

const typed = (...words) => fc.constantFrom(...words);
const move = (verb, values) => fc.tuple(fc.constant(verb), fc.record(values));
const morning = fc.array(
  fc.oneof(
    move("buy", { lemons: typed("5", "40", "300", "half", "max"), sugar: typed("0", "16", "120") }),
    move("make", { pitchers: typed("1", "8", "half", "max") }),
    move("price", { amount: typed("0", "0.25", "1", "9", "1000") }),
    move("recipe", { lemons: typed("1", "5", "100"), sugar: typed("0", "2") }),
    move("repeat", {}),
  ),
  { maxLength: 6 },
);

function dayOf(before, { cash }) {
  const [customers, cups] = [customersToday(before), 8 * before.pitchers];
  const sold = Math.min(customers, cups);
  return {
    day: before.day,
    cash,
    sold,
    wasted: cups - sold,
    missed: customers - sold,
    takings: cash - before.cash,
  };
}

test("every sentence of a Classic game is true of that game", () => {
  fc.assert(
    fc.property(fc.string(), fc.array(morning, { maxLength: 20, size: "max" }), (seed, mornings) => {
      let stand = openStand(seed);
      const days = [];
      for (const [verb, values] of mornings.flatMap((moves) => [...moves, ["sell", { arg: "anyway" }]])) {
        const before = stand;
        const { state, note } = attempt(classic, before, verb, values);
        if (!state) continue;
        stand = state;
        if (verb === "sell") days.push(dayOf(before, stand));
        const report = attempt(classic, stand, "report").view;
        const couldChargeMore = stand.price < 100_000;
        const facts = {
          before,
          stand,
          days,
          day: days.at(-1),
          averaged: averagedOn(report, days),
          couldChargeMore,
        };
        const screens = [classic.view(stand, context, note), report];
        expect(screens.flatMap((screen) => untruthsOn(screen, claims, facts))).toEqual([]);
      }
    }),
    { numRuns: 40 },
  );
});
