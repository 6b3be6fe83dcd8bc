import { decimalsOf } from "../../../core/money.ts";
import type { Picture } from "../../../core/picture.ts";
import type { Random } from "../../../core/random.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { type Material, storyDays } from "../material.ts";
import { choice, drawn, type Key, type Problem, type Question } from "../question.ts";

/** Yen have no cents, so a stand that counts in them borrows dollars. */
const currencyOf = ({ currency }: Material): string => (decimalsOf(currency) === 2 ? currency : "USD");

/** From 1 to 99, often out of a day's price or sales. A single digit, the usual trap, comes one time in five. */
function hundredthsFrom(material: Material, random: Random): number {
  const { sold, price } = random.pick(storyDays(material));
  const own = random.pick([sold, price, sold * price]) % 100 || 50;
  return random.pick([own, own, random.whole(10, 99), random.whole(10, 99), random.whole(1, 9)]);
}

function grid(shaded: number): Picture {
  return drawn(
    { type: "grid", shaded },
    t("grid-alt", { columns: Math.floor(shaded / 10), squares: shaded % 10 }),
  );
}

/** "Sixty-two hundredths", or "six tenths". */
export function inWords(count: number): Text {
  const [tens, ones] = [Math.floor(count / 10), count % 10];
  return ones === 0 ? t("tenths-in-words", { count: tens }) : t("hundredths-in-words", { count, tens, ones });
}

/** "Six tenths and two hundredths". */
function byPlace(hundredths: number): Text {
  const ones = hundredths % 10;
  return verbatim([hundredths - ones, ones].filter((part) => part > 0).map(inWords));
}

function explained(hundredths: number): Pick<Question, "amount" | "hint" | "worked"> {
  const amount = hundredths / 100;
  const worked = t("worked-hundredths", { hundredths, words: inWords(hundredths), decimal: amount });
  return { amount, hint: t("hint-places", { tenth: 0.1, hundredth: 0.01 }), worked };
}

const asDecimal = (top: number): Key & { type: "number" } => ({
  type: "number",
  top,
  bottom: 100,
  form: "decimal",
});

function centsAsDecimal(material: Material, random: Random): Question[] {
  const cents = hundredthsFrom(material, random);
  const one = { cents: 100, currency: currencyOf(material), short: true };
  return [
    {
      prompt: [t("ask-cents-as-decimal", { cents, one })],
      picture: { ...grid(cents), essential: false },
      key: { ...asDecimal(cents), unit: "dollars" },
      ...explained(cents),
    },
  ];
}

function decimalAsCents(material: Material, random: Random): Question[] {
  const cents = hundredthsFrom(material, random);
  const one = { cents: 100, currency: currencyOf(material), short: true };
  return [
    {
      prompt: [t("ask-decimal-as-cents", { decimal: cents / 100, one })],
      key: { type: "number", top: cents, bottom: 1, unit: "cents" },
      ...explained(cents),
      worked: t("worked-equals", { left: { cents, currency: one.currency }, right: `${cents}¢` }),
    },
  ];
}

function gridAsDecimal(material: Material, random: Random): Question[] {
  const shaded = hundredthsFrom(material, random);
  return [
    {
      prompt: [t("ask-grid-as-decimal")],
      picture: grid(shaded),
      key: asDecimal(shaded),
      ...explained(shaded),
    },
  ];
}

function wordsAsDecimal(material: Material, random: Random): Question[] {
  const hundredths = hundredthsFrom(material, random);
  const words = random.pick([inWords, inWords, byPlace])(hundredths);
  return [
    {
      prompt: [t("ask-words-as-decimal", { words })],
      key: asDecimal(hundredths),
      ...explained(hundredths),
    },
  ];
}

function decimalAsWords(material: Material, random: Random): Question[] {
  const hundredths = hundredthsFrom(material, random);
  const [tens, ones] = [Math.floor(hundredths / 10), hundredths % 10];
  const wrong = [
    ...new Set([10 * ones + tens, 10 * (tens || ones), ones || 11 * tens, 11 * (tens || ones)]),
  ].filter((other) => other !== hundredths);
  return [
    {
      prompt: [t("ask-decimal-as-words", { decimal: hundredths / 100 })],
      key: choice(random, inWords(hundredths), ...wrong.slice(0, 2).map(inWords)),
      ...explained(hundredths),
    },
  ];
}

function tenthsOrHundredths(material: Material, random: Random): Question[] {
  const digit = hundredthsFrom(material, random) % 10 || 5;
  const [shaded = 0, other = 0] = random.shuffled([digit, 10 * digit]);
  return [
    {
      prompt: [t("ask-which-decimal")],
      picture: grid(shaded),
      key: choice(random, verbatim(shaded / 100), verbatim(other / 100), verbatim(digit)),
      ...explained(shaded),
    },
  ];
}

export const decimals: Record<string, Problem> = {
  centsAsDecimal,
  decimalAsCents,
  gridAsDecimal,
  wordsAsDecimal,
  decimalAsWords,
  tenthsOrHundredths,
};
