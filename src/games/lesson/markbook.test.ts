import { expect, test } from "vitest";
import { dollars } from "../../core/money.ts";
import { say } from "../../core/words/say.ts";
import { verbatim } from "../../core/words/text.ts";
import { answerGiven, inWordsAlone } from "./markbook.ts";
import { drawn, whole } from "./question.ts";

const eighths = { type: "number", top: 11, bottom: 8 };
const decimal = { type: "number", top: 62, bottom: 100, form: "decimal" };

test.each([
  ["1 1/2", eighths, ["1 1/2", "3/2", "1½", "1 4/8", "1.5", "1,50 pitchers"]],
  ["2", eighths, ["2", "16/8", "2.0"]],
  ["6.2", decimal, ["6.2", "6,20", "６．２", "6 1/5"]],
  ["0.0062", decimal, [".0062", "0.00620"]],
  ["1/3", decimal, ["1/3", "2/6"]],
  ["61", whole(60), ["61", "61.", "061", "61 cups"]],
  ["5", { ...whole(6), over: 8 }, ["5", "5/8"]],
  ["7 r 3", { ...whole(7), remainder: [2, 8] }, ["7 r 3", "7R3", "7あまり3"]],
  ["$1.50", { type: "money", money: dollars(610) }, ["1.5", "$1.50", "150c", "1 1/2"]],
])("every way to type %s is one answer", (shown, key, ways) => {
  const given = ways.map((answer) => answerGiven(key, { answer }, "en-US"));
  expect(given).toEqual(ways.map(() => given[0]));
  expect(say("en-US", given[0])).toBe(shown);
});

test("a choice is given as its words, and a graph as its bars", () => {
  const choice = { type: "choice", options: [verbatim("odd"), verbatim("even")], right: 0 };
  const bars = { type: "bars", labels: [verbatim(1), verbatim(2)], heights: [1, 1], step: 5 };
  expect(say("en-US", answerGiven(choice, { arg: "1" }, "en-US"))).toBe("even");
  expect(say("en-US", answerGiven(bars, { bar0: "3 squares", bar1: "04" }, "en-US"))).toBe("3 · 4");
  expect(() => answerGiven(choice, { arg: "2" }, "en-US")).toThrow("press-unknown");
});

test("a teacher reads the facts that a pupil saw in a picture or a table", () => {
  const prompt = [verbatim("Look."), verbatim("How many?")];
  const read = (shown) => say("en-US", inWordsAlone({ prompt, ...shown }));
  const grid = { type: "grid", shaded: 3 };
  expect(read({ picture: drawn(grid) })).toBe("Look. How many?");
  expect(read({ picture: drawn(grid, verbatim("3 shaded.")) })).toBe("Look. How many? 3 shaded.");
  expect(read({ table: [["Day", "Sold"].map(verbatim), [1, 30].map(verbatim)] })).toBe(
    "Look. How many? Day: Sold · 1: 30",
  );
});
