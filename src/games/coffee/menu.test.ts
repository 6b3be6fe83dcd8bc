import { expect, test } from "vitest";
import { categories, ingredientsOf, ordersFor, timePerOrder } from "./menu.ts";
import { newShop } from "./rules.ts";

test.each([
  ["buttons", [26_000, 22_000, 19_360, 17_037]],
  ["keys", [15_000, 10_000, 8800, 7744]],
])("by %s, a share of time is 12%% less each week after the second", (pace, shares) => {
  expect([1, 2, 3, 4].map((week) => timePerOrder({ pace, week }))).toEqual(shares);
});

test("each customer waits one share longer than the one ahead", () => {
  expect(ordersFor({ ...newShop("seed", "keys"), weekday: 3 })).toMatchObject([
    { number: 1, deadline: 15_000 },
    { number: 2, deadline: 30_000 },
    { number: 3, deadline: 45_000 },
  ]);
});

test("orders follow from the seed and the date, and call for all 12 ingredients", () => {
  const orders = (changes) =>
    ordersFor({ ...newShop("seed", "keys"), weekday: 7, ...changes }).map(({ parts }) => parts);
  expect(orders({ sales: 5, pace: "buttons" })).toEqual(orders({}));
  for (const other of [{ seed: "other" }, { week: 2 }, { weekday: 6 }])
    expect(orders(other).slice(0, 6)).not.toEqual(orders({}).slice(0, 6));
  const asked = new Set([1, 2, 3].flatMap((week) => orders({ week }).flat()));
  expect([asked.size, asked]).toEqual([12, new Set(categories.flatMap(ingredientsOf))]);
});
