import { expect, test } from "vitest";
import { say } from "../../core/words/say.ts";
import { standardNames } from "./curriculum.ts";
import { inWordsAlone } from "./markbook.ts";
import { materialFrom, sampleMaterial } from "./material.ts";
import { roundOf } from "./round.ts";

const seeds = Array.from({ length: 40 }, (_, seed) => String(seed));
const oneDay = (cupsPerPitcher, sold, stock) =>
  materialFrom({ currency: "USD", cupsPerPitcher, days: [{ day: 9, sold, price: 100, stock }] });
const words = (text) => say("en-US", text);

test.each([
  [standardNames, [2, 2, 2, 2]],
  [
    ["fractions", "decimals", "data"],
    [2, 2, 0, 2],
  ],
  [
    ["operations", "data"],
    [0, 0, 4, 4],
  ],
  [["operations"], [0, 0, 8, 0]],
])("every round on %j has shares of %j, whatever went wrong before", (from, shares) => {
  for (const seed of seeds) {
    const round = roundOf(seed, sampleMaterial, { bill: 6, remainder: 6 }, from);
    expect(standardNames.map((name) => round.filter(({ standard }) => standard === name).length)).toEqual(
      shares,
    );
  }
});

test("a story always ends in a sum to work out, and its other steps take turns", () => {
  const pairs = seeds.map((seed) =>
    roundOf(seed, sampleMaterial).filter(({ standard }) => standard === "operations"),
  );
  expect(
    pairs.filter(([first, second]) => first.problem !== second.problem || second.key.type === "choice"),
  ).toEqual([]);
  expect(
    new Set(pairs.map(([{ prompt }]) => /operation|estimate|Work it out/.exec(words(prompt[1]))[0])),
  ).toEqual(new Set(["operation", "estimate", "Work it out"]));
});

test.each(standardNames)("one day of four cups makes a round of %s with no question twice", (standard) => {
  for (const seed of seeds.slice(0, 10)) {
    const round = roundOf(seed, oneDay(6, 4), {}, [standard]);
    expect(new Set(round.map((question) => words(inWordsAlone(question)))).size).toBe(8);
  }
});

const fractionsOf = (material) =>
  seeds.flatMap((seed) => roundOf(seed, material).filter(({ standard }) => standard === "fractions"));

test("fractions are of the pitchers that the pupil sold and had left", () => {
  const questions = fractionsOf(oneDay(8, 26, { pitchers: 4, left: 6 }));
  const told = questions.map(({ prompt, worked }) => `${words(prompt[0])} ${words(worked)}`);
  const sold = "A pitcher holds 8 cups. On day 9 you sold 26 cups.";
  const left = "A pitcher holds 8 cups. On day 9 you had 4 pitchers to sell, and 6 cups were left over.";
  expect(told.filter((text) => !text.startsWith(sold) && !text.startsWith(left))).toEqual([]);
  expect(told).toEqual(
    expect.arrayContaining([
      `${sold} 26/8 = 3 2/8 = 3 1/4`,
      `${sold} 3 1/4 = 3.25`,
      `${left} Divide the top and the bottom by 2: 6/8 = 3/4`,
      `${left} Parts in a pitcher: 8. Parts filled: 6. So the answer is 6/8 = 3/4.`,
    ]),
  );
  expect(new Set(questions.map(({ picture }) => picture.drawing.figure.jugs[0].parts))).toEqual(new Set([8]));
});

test("a day that sold out is not given leftovers, nor cups that it did not sell", () => {
  for (const { prompt } of fractionsOf(oneDay(10, 20, { pitchers: 2, left: 0 })))
    expect(words(prompt[0])).toMatch(
      /^A pitcher holds 10 cups. On day 9 you sold 20 cups. Look at just the last (cup|1?\d)\.$/,
    );
});
