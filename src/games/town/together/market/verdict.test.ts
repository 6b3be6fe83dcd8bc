import { expect, test } from "vitest";
import { verdictOn } from "./verdict.ts";

const seller = ([sold, price, spent = 0, taste = 1], id) => ({
  seat: { id, stand: { sale: { sold }, history: [{ profit: sold * price - spent, invested: 0 }] } },
  stall: { price, appeal: { adults: taste } },
});

// Each stand is [sold, price, spent, taste], and the first earned most.
test.each([
  ["the winner sold 40 and a rival 56", "balanced", [40, 175], [56, 100], [4, 250]],
  [
    "the winner charged $1.75, two rivals $1.25 and one $9",
    "stocked",
    [40, 175],
    [30, 125],
    [30, 125],
    [0, 900],
  ],
  ["the lowest price sold most", "cheap", [60, 125], [30, 175]],
  ["the lowest price was shared", "stocked", [60, 125], [30, 125], [10, 300]],
  ["the highest price took most", "dear", [40, 175], [50, 125]],
  ["the best drink sold most", "tasty", [50, 175, 0, 1.2], [30, 175]],
  ["a rival's drink was as good", "stocked", [50, 175, 0, 1.2], [30, 175, 0, 1.2], [9, 175, 0, 0.1]],
  ["a rival took more, and spent it", "thrifty", [30, 175], [50, 175, 6000]],
  ["two earned the same", "even", [30, 175], [30, 175]],
  ["all lost money", "even", [1, 175, 500], [1, 175, 900]],
  ["only one opened", "alone", [30, 175]],
])("%s: %s", (_, reason, ...stands) => {
  const sellers = stands.map(seller);
  expect(
    verdictOn(
      sellers,
      sellers.map(({ seat }) => seat),
    ),
  ).toEqual({ id: 0, reason });
});
