import { expect, test } from "vitest";
import { materialFrom, sampleMaterial, storyDays } from "./material.ts";

const from = (days, currency = "USD") =>
  materialFrom({
    currency,
    cupsPerPitcher: 6,
    days: days.map((changes, index) => ({ day: index + 1, sold: 20, price: 150, ...changes })),
  });

test.each([
  ["USD", { sold: 4 }, { sold: 3 }],
  ["USD", { sold: 999 }, { sold: 1000 }],
  ["USD", { price: 10 }, { price: 9 }],
  ["USD", { price: 5000 }, { price: 5001 }],
  ["JPY", { price: 1000 }, { price: 1001 }],
])("in %s, a day with %j is fit for grade 4, and one with %j is not", (currency, fit, unfit) => {
  expect(storyDays(from([fit, unfit], currency))).toMatchObject([fit]);
});

test("questions are made from the player's last 4 days, in their money", () => {
  expect(from(Array(6).fill({}), "MXN")).toMatchObject({
    currency: "MXN",
    cupsPerPitcher: 6,
    own: 4,
    days: [{ day: 3 }, { day: 4 }, { day: 5 }, { day: 6 }],
  });
});

test("too few days are followed by sample sales at the player's last price", () => {
  expect(from([{}, { day: 5, price: 95 }]).days.slice(2)).toEqual([
    { day: 6, sold: 18, price: 95 },
    { day: 7, sold: 61, price: 95 },
  ]);
});

test("with no day that fits, the stories are of the sample days", () => {
  expect([materialFrom(undefined), from([{ sold: 0 }], "JPY")]).toEqual([sampleMaterial, sampleMaterial]);
  expect([sampleMaterial.own, storyDays(sampleMaterial).length]).toEqual([0, 4]);
});
