import type { Money } from "../../../core/money.ts";
import type { Random } from "../../../core/random.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { type Day, type Material, sampleMaterial, storyDays } from "../material.ts";
import { drawn, type Problem, type Question, whole } from "../question.ts";
import { type Story, steps } from "./steps.ts";

function difference(story: Text, larger: Money, smaller: Money): Story {
  const share = smaller.cents / larger.cents;
  return {
    story,
    picture: drawn({
      type: "tape",
      whole: verbatim(larger),
      parts: [verbatim(smaller), verbatim("?")],
      share,
    }),
    operation: "subtract",
    operands: [larger.cents, smaller.cents],
    currency: larger.currency,
  };
}

function bill(material: Material, random: Random): Question[] {
  const { currency } = material;
  const { day, price: cents } = random.pick(storyDays(material));
  const [cups, price] = [random.whole(3, 9), { cents, currency }];
  const story = t("story-bill", { day: String(day), price, cups });
  const picture = drawn({ type: "cups", count: cups, perRow: cups > 6 ? 5 : 6, tag: verbatim(price) });
  return steps({ story, picture, operation: "multiply", operands: [cups, cents], currency }, random);
}

function profit(material: Material, random: Random): Question[] {
  const { currency } = material;
  const { day, sold, price, spent = 0 } = random.pick(storyDays(material));
  const takings = { cents: sold * price, currency };
  const isKnown = spent > 0 && spent < takings.cents;
  const costs = {
    cents: isKnown ? spent : 5 * Math.ceil((takings.cents * random.whole(30, 70)) / 500),
    currency,
  };
  return steps(difference(t("story-profit", { day: String(day), takings, costs }), takings, costs), random);
}

function change(material: Material, random: Random): Question[] {
  const { currency } = material;
  const owed = { cents: random.whole(1, 4) * random.pick(storyDays(material)).price, currency };
  const { bills = sampleMaterial.bills ?? [] } = material;
  const largest = Math.max(...bills);
  const paid = {
    cents: bills.findLast((value) => value > owed.cents) ?? largest * (1 + Math.floor(owed.cents / largest)),
    currency,
    short: true,
  };
  return steps(difference(t("story-change", { owed, paid }), paid, owed), random);
}

function total(material: Material, random: Random): Question[] {
  const [first, second] = random
    .shuffled(material.days)
    .slice(0, 2)
    .sort((a, b) => a.day - b.day) as [Day, Day];
  const [a, b] = [first.sold, second.sold];
  const story = t("story-total", { first: String(first.day), a, second: String(second.day), b });
  const picture = drawn({
    type: "tape",
    whole: verbatim("?"),
    parts: [verbatim(a), verbatim(b)],
    share: a / (a + b),
  });
  return steps({ story, picture, operation: "add", operands: [a, b] }, random);
}

function remainder(material: Material, random: Random): Question[] {
  const each = material.cupsPerPitcher;
  const { sold } = random.pick(storyDays(material));
  const cups = sold > 2 * each ? sold : sold + 3 * each;
  const [full, left] = [Math.floor(cups / each), cups % each];
  const story = t("story-remainder", { cups, each });
  const picture = cups <= 6 * each ? drawn({ type: "cups", count: cups, perRow: each }) : undefined;
  const asked = steps({ story, picture, operation: "divide", operands: [cups, each] }, random);
  const worked = t("worked-remainder", { cups, each, full, left });
  return [
    ...asked.slice(0, -1),
    {
      ...(asked.at(-1) as Question),
      prompt: [story, t("ask-quotient", { sum: t("sum-divide", { a: cups, b: each }) })],
      key: { ...whole(full), remainder: [left, each] },
      worked: t("worked-quotient", { full, each, used: full * each }),
    },
    {
      prompt: [story, t("ask-remainder", { full })],
      onPaper: t("ask-remainder-on-paper"),
      picture,
      key: whole(left),
      amount: cups / each,
      hint: t("hint-remainder", { full, each, cups }),
      worked,
    },
  ];
}

export const arithmetic: Record<string, Problem> = { bill, profit, change, total, remainder };
