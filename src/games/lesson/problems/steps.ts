import type { Picture } from "../../../core/picture.ts";
import type { Random } from "../../../core/random.ts";
import { type Arg, type Text, t } from "../../../core/words/text.ts";
import { type Question, sentences, whole } from "../question.ts";
import { estimateOf, type Operation, operations, resultOf, wrongEstimates } from "./estimates.ts";

export interface Story {
  story: Text;
  picture: Picture | undefined;
  operation: Operation;
  operands: [number, number];
  /** Set when the answer is money, in cents. So are the operands, but for the first of a product. */
  currency?: string;
}

function shown({ currency }: Story, value: number, short = false): Arg {
  return currency ? { cents: value, currency, short } : value;
}

function sumOf(story: Story, [a, b]: [number, number], short = false): Text {
  const { operation } = story;
  return t(`sum-${operation}`, {
    a: operation === "multiply" ? a : shown(story, a, short),
    b: shown(story, b, short),
  });
}

function chooseOperation(told: Story): Question {
  const { story, picture, operation, operands } = told;
  const options = operations.map((name) => t(`operation-${name}`));
  return {
    prompt: [story, t("ask-operation")],
    picture,
    key: { type: "choice", options, right: operations.indexOf(operation) },
    hint: t(`hint-${operation}`),
    worked: sumOf(told, operands),
  };
}

function estimate(told: Story, random: Random): Question | undefined {
  const { story, picture, operation, operands } = told;
  const easy = estimateOf(operation, ...operands);
  if (!easy) return undefined;
  const values = [easy.result, ...wrongEstimates(easy, random)].sort((one, other) => one - other);
  const options = values.map((value) => t("about", { amount: shown(told, value, true) }));
  const [left, right] = [sumOf(told, [easy.a, easy.b], true), shown(told, easy.result, true)];
  // Rounding to another place would be as fair, and might lead to another option.
  const rounding = operation === "divide" ? [] : [t("ask-round", { place: shown(told, easy.place, true) })];
  return {
    prompt: [story, sentences(...rounding, t("ask-estimate", { sum: sumOf(told, operands) }))],
    onPaper: sentences(...rounding, t("ask-estimate-on-paper")),
    picture,
    key: { type: "choice", options, right: values.indexOf(easy.result) },
    hint: t(operation === "divide" ? "hint-estimate-quotient" : "hint-estimate"),
    worked: t("worked-estimate", { sum: t("worked-equals", { left, right }) }),
  };
}

/** Choose the operation, estimate unless the numbers are easy already, and then work it out. */
export function steps(told: Story, random: Random): Question[] {
  const { story, picture, operation, operands, currency } = told;
  const [sum, answer] = [sumOf(told, operands), Math.floor(resultOf(operation, ...operands))];
  const [first, rough] = [chooseOperation(told), estimate(told, random)];
  const exact: Question = {
    prompt: [story, t("ask-work-it-out", { sum })],
    onPaper: t("ask-work-it-out-on-paper"),
    picture,
    key: currency ? { type: "money", money: { cents: answer, currency } } : whole(answer),
    hint: rough ? sentences(t("hint-work-it-out"), rough.worked) : t("hint-work-it-out"),
    worked: t("worked-equals", { left: sum, right: shown(told, answer) }),
  };
  return rough ? [first, rough, exact] : [first, exact];
}
