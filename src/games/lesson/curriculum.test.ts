import { expect, test } from "vitest";
import { problemsFor } from "./curriculum.ts";
import { sampleMaterial } from "./material.ts";

const ask = (seed, standard, count, trouble) =>
  problemsFor(String(seed), standard, count, () => sampleMaterial, trouble);
const kinds = (...rest) =>
  Array.from({ length: 100 }, (_, seed) => ask(seed, ...rest).map(([{ problem }]) => problem));

test("the same seed gives the same questions, and another gives others", () => {
  expect(ask(1, "data", 5)).toEqual(ask(1, "data", 5));
  expect(ask(2, "data", 5)).not.toEqual(ask(1, "data", 5));
});

test("each kind of problem has a turn before any comes again", () => {
  for (const sheet of kinds("decimals", 7))
    expect([sheet.length, new Set(sheet.slice(0, 6)).size]).toEqual([7, 6]);
});

test("trouble brings up its problem", () => {
  const timesFirst = (trouble) => kinds("data", 1, trouble).filter(([first]) => first === "predict").length;
  // It weighs 1 of 8, and then 7 of 14.
  expect(timesFirst({})).toBeLessThan(22);
  expect(timesFirst({ predict: 6 })).toBeGreaterThan(38);
});
