import { expect, test } from "vitest";
import { buy, make, makeable, repeatPlan, sell, setPrice, setRecipe } from "./rules.ts";
import { openStand } from "./state.ts";

const standWith = (changes = {}) => ({ ...openStand("seed"), ...changes });
const refusal = (key, args = {}) =>
  expect.objectContaining({ reason: { key, args: expect.objectContaining(args) } });
const usd = (cents) => ({ cents, currency: "USD" });
const amount = (supply, count) => ({ key: `amount-of-${supply}`, args: { count } });

test("a stand starts with $100, a recipe of 5, 2 and 6, and a price of $1", () => {
  expect(standWith()).toMatchObject({ cash: 10_000, recipe: { lemons: 5, sugar: 2, water: 6 }, price: 100 });
});

test("an order may take the last cent, and one that costs more is refused whole, with what would fit", () => {
  expect(buy(standWith({ lemons: 1, sugar: 1 }), { lemons: 99, sugar: 2 })).toMatchObject({
    cash: 0,
    lemons: 100,
    sugar: 3,
  });
  expect(() => buy(standWith({ cash: 50 }), { lemons: 1, sugar: 0 })).toThrow(
    refusal("buy-too-dear", { cost: usd(100), missing: usd(50), kinds: 1, fits: [amount("lemons", 0)] }),
  );
});

test("a recipe has up to 100 of each, with at least one lemon and one cup of water", () => {
  const least = { lemons: 1, sugar: 0, water: 1 };
  for (const recipe of [least, { lemons: 100, sugar: 100, water: 100 }])
    expect(setRecipe(standWith(), recipe).recipe).toEqual(recipe);
  for (const wrong of [{ lemons: 0 }, { water: 0 }, { sugar: 101 }]) {
    expect(() => setRecipe(standWith(), { ...least, ...wrong })).toThrow("recipe-out-of-range");
  }
});

test("a price is from 0 to $1,000", () => {
  expect([0, 100_000].map((price) => setPrice(standWith(), price).price)).toEqual([0, 100_000]);
  expect(() => setPrice(standWith(), 100_001)).toThrow(
    refusal("price-too-high", { least: usd(0), most: usd(100_000) }),
  );
});

test("the scarcer supply limits the pitchers, and a refusal names only what is short", () => {
  const stands = [
    { lemons: 14, sugar: 9 },
    { lemons: 50, sugar: 3 },
    { lemons: 3, recipe: { lemons: 1, sugar: 0, water: 1 } },
  ].map(standWith);
  expect(stands.map(makeable)).toEqual([2, 1, 3]);
  expect(() => make(stands[0], 3)).toThrow(
    refusal("make-short", { possible: 2, short: [amount("lemons", 1)] }),
  );
  expect(() => make(stands[1], 3)).toThrow(
    refusal("make-short", { possible: 1, short: [amount("sugar", 3)] }),
  );
});

test("each customer buys a cup while any are left, whatever the price", () => {
  expect(sell(standWith({ pitchers: 2, price: 100_000 }), 17)).toMatchObject({
    cash: 1_610_000,
    history: [{ customers: 17, sold: 16 }],
  });
});

test("the last 14 days are remembered", () => {
  const { history } = Array(15).fill(1).reduce(sell, standWith());
  expect([history.length, history[0].day]).toEqual([14, 2]);
});

test("yesterday can be repeated, with the shopping that it needs, until a pitcher is made", () => {
  const morning = sell(standWith({ pitchers: 3, lemons: 20, sugar: 1 }), 1);
  expect(repeatPlan(morning)).toEqual({ pitchers: 3, order: { lemons: 0, sugar: 5 } });
  expect(repeatPlan(sell(standWith({ pitchers: 1 }), 1)).pitchers).toBe(1);
  expect(repeatPlan({ ...morning, lemons: 0, sugar: 9 }).order).toEqual({ lemons: 15, sugar: 0 });
  expect([standWith(), sell(morning, 1), { ...morning, pitchers: 1 }].map(repeatPlan)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
