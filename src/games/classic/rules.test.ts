import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../core/refusal.ts";
import { buy, customersToday, isFinished, make, sell, setPrice, setRecipe, wastedCups } from "./rules.ts";
import { openStand, standSchema } from "./state.ts";
import { verbs } from "./verbs.ts";

const fresh = openStand("seed");

test("the worked example", () => {
  const stocked = buy(fresh, { lemons: 50, sugar: 40 });
  expect(stocked.cash).toBe(3000);
  const ready = make(setPrice(setRecipe(stocked, { lemons: 5, sugar: 2, water: 6 }), 100), 8);
  expect(ready).toMatchObject({ lemons: 10, sugar: 24, pitchers: 8 });
  const next = sell(ready, 30);
  expect(next).toMatchObject({ day: 2, cash: 6000, lemons: 10, sugar: 24, pitchers: 0 });
  expect(wastedCups(next.history[0])).toBe(4 * 8 + 2);
});

test("pitchers keep when the recipe changes, and a recipe may have no sugar", () => {
  const one = make(buy(fresh, { lemons: 8, sugar: 2 }), 1);
  expect(make(setRecipe(one, { lemons: 1, sugar: 0, water: 100 }), 3)).toMatchObject({
    pitchers: 4,
    lemons: 0,
  });
});

test.each([
  [{ cash: 99 }, true],
  [{ cash: 100 }, false],
  [{ cash: 0, lemons: 1 }, false],
  [{ cash: 0, pitchers: 1 }, false],
])("a stand with %j is finished: %j", (stand, finished) => {
  expect(isFinished({ ...fresh, ...stand })).toBe(finished);
});

test("1 to 500 customers come, each count as likely as the next", () => {
  const tally = new Map();
  for (let day = 1; day <= 50_000; day++) {
    const customers = customersToday({ ...fresh, day });
    tally.set(customers, (tally.get(customers) ?? 0) + 1);
  }
  expect([tally.size, Math.min(...tally.keys()), Math.max(...tally.keys())]).toEqual([500, 1, 500]);
  const chiSquared = [...tally.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  // The 99.9th percentile for 499 degrees of freedom.
  expect(chiSquared).toBeLessThan(603);
});

test("nothing goes below zero, and every cent is accounted for", () => {
  const amount = fc.oneof(
    fc.integer({ min: -2, max: 40 }).map(String),
    fc.constantFrom("max", "half", "", "1.5"),
  );
  const values = fc.record({ lemons: amount, sugar: amount, water: amount, pitchers: amount, amount });
  const moves = fc.tuple(fc.constantFrom("buy", "recipe", "price", "make", "sell", "repeat"), values);
  fc.assert(
    fc.property(fc.string(), fc.array(moves, { maxLength: 80, size: "max" }), (seed, game) => {
      let stand = openStand(seed);
      let [earned, usedUp] = [0, 0];
      for (const [verb, typed] of game) {
        const before = stand;
        try {
          stand = verbs[verb].play(Object.freeze(stand), typed, { locale: "en-US" }).state ?? stand;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        if (stand.day > before.day)
          earned += Math.min(customersToday(before), before.pitchers * 8) * before.price;
        else
          usedUp +=
            (stand.pitchers - before.pitchers) * (before.recipe.lemons * 100 + before.recipe.sugar * 50);
        standSchema.parse(stand);
        expect(stand.cash + stand.lemons * 100 + stand.sugar * 50).toBe(10_000 + earned - usedUp);
      }
    }),
  );
});
