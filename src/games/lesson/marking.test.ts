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
