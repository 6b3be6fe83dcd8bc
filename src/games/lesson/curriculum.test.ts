import { expect, test } from "vitest";
import { questionsFor } from "./curriculum.ts";
import { sampleMaterial } from "./material.ts";

const ask = (seed, ...rest) => questionsFor(String(seed), () => sampleMaterial, ...rest);
const rounds = (...rest) => Array.from({ length: 100 }, (_, seed) => ask(seed, ...rest));
const problemsIn = (questions) => questions.filter(({ step }) => step === 0).map(({ problem }) => problem);

test("the same seed gives the same questions, and another gives others", () => {
  expect(ask(1, 5)).toEqual(ask(1, 5));
  expect(ask(2, 5)).not.toEqual(ask(1, 5));
});

test("a sheet of one standard has each of its problems before any comes again", () => {
  for (const sheet of rounds(7, {}, ["decimals"])) {
    const problems = problemsIn(sheet);
    expect([problems.length, new Set(problems.slice(0, 6)).size]).toEqual([7, 6]);
    expect(new Set(sheet.map(({ standard }) => standard))).toEqual(new Set(["decimals"]));
  }
});

test("a standard that has been asked is a quarter as likely to come next", () => {
  const pairs = Array.from({ length: 600 }, (_, seed) => ask(seed, 2, {}, ["fractions", "decimals"]));
  const repeats = pairs.filter(([first, second]) => second.step === 0 && first.standard === second.standard);
  expect(repeats.length / 600).toBeCloseTo(0.2, 1);
});

test("trouble brings up its standard, and within that its problem", () => {
  const firsts = rounds(1, { predict: 6 }).map(([first]) => first);
  // Data weighs 7 of 10, and the problem 7 of its 14.
  expect(firsts.filter(({ standard }) => standard === "data").length).toBeGreaterThan(55);
  expect(firsts.filter(({ problem }) => problem === "predict").length).toBeGreaterThan(22);
});
