import { expect, test } from "vitest";
import { dollars } from "../../core/money.ts";
import { say } from "../../core/words/say.ts";
import { isRight } from "./marking.ts";
import { dayLabel, whole } from "./question.ts";

test.each([
  ["61.", whole(61)],
  ["٦١", whole(61)],
  ["7 r 2.", { ...whole(7), remainder: [2, 8] }],
  ["1 1/2.", { type: "number", top: 3, bottom: 2, form: "mixed" }],
  ["٠٫٦٢", { type: "number", top: 62, bottom: 100, form: "decimal" }],
  ["1 dollar", { ...whole(1), unit: "dollars" }],
  ["$6.10.", { type: "money", money: dollars(610) }],
])("%j is right", (answer, key) => expect(isRight(key, { answer }, "en-US")).toBe(true));

test.each([
  ["tall", /^Day 2: “tall”/],
  ["13", /^Day 2: .*12/],
])("a bar of %j is refused by its label", (bar1, words) => {
  const key = { type: "bars", labels: [dayLabel(1), dayLabel(2)], heights: [3, 4], step: 5 };
  const saysIt = expect.toSatisfy(({ reason }) => words.test(say("en-US", reason)));
  expect(() => isRight(key, { bar0: "3", bar1 }, "en-US")).toThrow(saysIt);
});

const threeQuarters = { type: "number", top: 3, bottom: 4 };

test.each([
  ["61 cups", "en-US", whole(61)],
  ["61 Cups.", "de", whole(61)],
  ["3/4 of a pitcher", "en-US", threeQuarters],
  ["1½ pitchers", "en-US", { type: "number", top: 3, bottom: 2, form: "mixed" }],
  ["7 r 2 cups", "en-US", { ...whole(7), remainder: [2, 8] }],
  ["61 vasos", "es-ES", whole(61)],
  ["5 famílias", "pt-BR", whole(5)],
  ["0,75 pichet", "fr", threeQuarters],
  ["3 Krüge", "de", whole(3)],
  ["６１カップ", "ja", whole(61)],
  ["ピッチャー4分の3本分", "ja", threeQuarters],
])("%j in %s is read without its unit", (answer, locale, key) => {
  expect(isRight(key, { answer }, locale)).toBe(true);
  expect(isRight({ ...key, top: 99 }, { answer }, locale)).toBe(false);
});

test.each(["6 tenths", "6 dozen cups", "-6 cups", "cups"])("%j is not read as 6", (answer) =>
  expect(() => isRight(whole(6), { answer }, "en-US")).toThrow(
    expect.objectContaining({ reason: expect.objectContaining({ key: "answer-unreadable" }) }),
  ),
);
