import fc from "fast-check";
import { expect, test } from "vitest";
import { randomFor } from "../../core/random.ts";
import { languages, say } from "../../core/words/say.ts";
import { problemsFor, standardNames, standards } from "./curriculum.ts";
import { isRight } from "./marking.ts";
import { materialFrom } from "./material.ts";

// A pupil who sees only the English words and the pictures, and never a key.

const words = (text) => say("en-US", text);
const figuresIn = (text) =>
  (text.match(/\d[\d,]*(\.\d+)?/g) ?? []).map((figure) => Number(figure.replaceAll(",", "")));
const total = (values) => values.reduce((a, b) => a + b, 0);
const small =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const spelled = (word) => (small.includes(word) ? small.indexOf(word) : 20 + 10 * tens.indexOf(word));
const fromWords = (text) =>
  total(
    [...text.matchAll(/([\w-]+) (tenth|hundredth)/g)].map(
      ([, number, place]) => total(number.split("-").map(spelled)) / (place === "tenth" ? 10 : 100),
    ),
  );

function amountIn(text) {
  const figures = figuresIn(text);
  return text.includes("/") ? (figures.at(-3) ?? 0) + figures.at(-2) / figures.at(-1) : figures[0];
}

/** [day, cups] for each row, bar or dot. */
function dataIn({ table, picture }) {
  if (table) return table.slice(1).map((row) => row.map((cell) => figuresIn(words(cell))[0]));
  const { charts, figure } = picture.drawing;
  if (charts)
    return charts[0].labels.map((label, index) => [
      figuresIn(words(label))[0],
      charts[0].series[0].values[index],
    ]);
  return figure.rows.map(({ label, count }) => [
    figuresIn(words(label))[0],
    count * figuresIn(words(figure.key))[0],
  ]);
}

function solveStory(story) {
  const [a, b, c] = figuresIn(story);
  if (story.includes("their bill")) return ["Multiply", b * c];
  if (story.includes("your profit")) return ["Subtract", b - c];
  if (story.includes("their change")) return ["Subtract", b - a];
  return story.includes("in all") ? ["Add", a + c] : ["Divide", Math.floor(a / b), a % b];
}

const same = (one, other) => Math.abs(one - other) < 1e-9;
const typed = (value) => String(Number(value.toFixed(2)));

/** Returns what to type, a test for the option to press, or the heights of bars. */
function solve(question, options) {
  const [story, ask] = [words(question.prompt[0]), words(question.prompt.at(-1))];
  const [a, , , , e] = figuresIn(ask);
  const [each, portion] = [figuresIn(story)[0], story.endsWith("last cup.") ? 1 : figuresIn(story).at(-1)];
  const figure = question.picture?.drawing.figure;
  const cups = () => dataIn(question).map(([, sold]) => sold);
  const rules = {
    "How many pitchers is that": () => `${portion}/${each}`,
    "as a mixed number": () => `${Math.floor(portion / each)} ${portion % each}/${each}`,
    "goes on top": () => typed((portion * e) / each),
    "In pitchers, that is": () => typed(portion / each),
    "least to most": () => (option) =>
      option
        .split(" < ")
        .map(amountIn)
        .every((amount, index, all) => amount > (all[index - 1] ?? 0)),
    "tip jar": () => typed(a / 100),
    "How many cents": () => typed(a * 100),
    "shaded part as": () => typed(figure.shaded / 100),
    "that in words": () => (option) => same(fromWords(option), a),
    "sugar jar": () => typed(fromWords(ask)),
    "is the shaded part": () => (option) => same(Number(option), figure.shaded / 100),
    "Which operation": () => (option) => option.startsWith(solveStory(story)[0]),
    estimate: () => {
      const [operation] = solveStory(story);
      const exact = figuresIn(story)[0] / figuresIn(story)[1];
      const round = (value) => Math.round(Math.round(value * 100) / Math.round(a * 100)) * a;
      const [, one, other] = figuresIn(ask);
      const rounded = {
        Add: round(one) + round(other),
        Subtract: round(one) - round(other),
        Multiply: one * round(other),
      };
      if (operation in rounded) return (option) => same(figuresIn(option)[0], rounded[operation]);
      const error = (option) => Math.abs(figuresIn(option)[0] - exact);
      return (option) => error(option) === Math.min(...options.map(error));
    },
    "Work it out": () => typed(solveStory(story)[1]),
    "are left over": () => typed(solveStory(story)[2]),
    "show for day": () => typed(dataIn(question).find(([day]) => day === a)[1]),
    "best day": () => typed(Math.max(...cups()) - Math.min(...cups())),
    "show in all": () => typed(total(cups())),
    "pattern goes on": () => typed(cups()[0] + (a - dataIn(question)[0][0]) * (cups()[1] - cups()[0])),
    "or more": () => typed(total(figure.counts.filter((_, index) => index + 1 >= a))),
    "most likely": () => typed(1 + figure.counts.indexOf(Math.max(...figure.counts))),
    "Build a bar graph": () => cups().map((sold) => sold / a),
  };
  return Object.entries(rules).find(([phrase]) => ask.includes(phrase))[1]();
}

const anyDays = fc.record({
  currency: fc.constantFrom("USD", "MXN", "JPY"),
  cupsPerPitcher: fc.constantFrom(6, 8, 10),
  days: fc
    .array(
      fc.record({
        sold: fc.nat(1200),
        price: fc.nat(1200),
        spent: fc.integer({ min: -500, max: 30_000 }),
        stock: fc.record({ pitchers: fc.nat(20), left: fc.nat(40) }),
      }),
      { maxLength: 8 },
    )
    .map((days) => days.map((day, index) => ({ ...day, day: index + 1 }))),
});
const problems = Object.values(standards).flatMap((standard) => Object.entries(standard.problems));

test.each(problems)(
  "%s: solving the question agrees with its key, and no other answer does",
  (_, problem) => {
    fc.assert(
      fc.property(anyDays, fc.string(), (recent, seed) => {
        for (const question of problem(materialFrom(recent), randomFor(seed))) {
          const { key } = question;
          const options = key.options?.map(words);
          const answer = solve(question, options);
          const mark = (values) => isRight(key, values, "en-US");
          if (options) {
            expect(options.map((_, index) => mark({ arg: String(index) }))).toEqual(options.map(answer));
            expect(new Set(options).size).toBe(Math.max(2, options.length));
          } else if (Array.isArray(answer)) {
            const bars = (extra) =>
              Object.fromEntries(answer.map((height, index) => [`bar${index}`, String(height + extra)]));
            expect([mark(bars(0)), mark(bars(1))]).toEqual([true, false]);
          } else expect([mark({ answer }), mark({ answer: `1${answer}` })]).toEqual([true, false]);
        }
      }),
      { numRuns: 150 },
    );
  },
);

test.each(languages)("every question can be put in %s, and its options fit on buttons", (locale) => {
  for (const { prompt, hint, worked, picture, key } of standardNames.flatMap((standard) =>
    problemsFor(locale, standard, 40, () => materialFrom(undefined)).flat(),
  )) {
    for (const text of [...prompt, hint, worked, picture?.alt ?? hint])
      expect(say(locale, text)).not.toMatch(/[{}]/);
    for (const option of key.options ?? []) expect(say(locale, option).length).toBeLessThanOrEqual(80);
  }
});

const oneAndAHalf = { type: "number", top: 3, bottom: 2 };

test.each(["1 1/2", "3/2", "1½", "1 ½", "1.5", "1,5", "1.50", "6/4", " 1 4/8 ", "１．５", "1と1/2"])(
  "%j is one and a half",
  (answer) => {
    for (const locale of ["en-US", "de"]) expect(isRight(oneAndAHalf, { answer }, locale)).toBe(true);
    expect(isRight({ type: "money", money: { cents: 150, currency: "USD" } }, { answer }, "en-US")).toBe(
      true,
    );
  },
);

test("near misses are wrong, rubbish is refused, and so is the wrong form when one is asked for", () => {
  const mark = (answer, form) => isRight({ ...oneAndAHalf, form }, { answer }, "en-US");
  expect(["11/2", "1.05", "15", "1,500", "1.4999999999999999999"].map((answer) => mark(answer))).toEqual(
    Array(5).fill(false),
  );
  for (const answer of ["", "1/0", "-1.5", "1..5", "half"])
    expect(() => mark(answer)).toThrow("answer-unreadable");
  expect(() => mark("3/2", "mixed")).toThrow("answer-not-mixed");
  expect(() => mark("1½", "decimal")).toThrow("answer-not-decimal");
});

test("a division may be answered with what it leaves, and a fraction in words of its language", () => {
  const key = { type: "number", top: 3, bottom: 1, remainder: [7, 8] };
  const marks = ["3", "3 r 7", "3R7", "3あまり7", "3 7/8", "3.875", "3 r 6", "4", "3.5"].map((answer) =>
    isRight(key, { answer }, "en-US"),
  );
  expect(marks).toEqual([...Array(6).fill(true), false, false, false]);
  for (const answer of ["1 and 1/2", "2分の3", "1と2分の1"])
    expect(isRight(oneAndAHalf, { answer }, "ja")).toBe(true);
});
