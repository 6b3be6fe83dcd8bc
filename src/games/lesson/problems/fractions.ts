import type { Picture } from "../../../core/picture.ts";
import type { Random } from "../../../core/random.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { fraction, lowestTerms, mixed, withSimplestForm } from "../fraction-words.ts";
import type { Material } from "../material.ts";
import { choice, drawn, type Problem, type Question, whole } from "../question.ts";
import { portionOf } from "./portions.ts";

const denominators = [2, 3, 4, 5, 6, 8, 10, 12];

function jugsHolding(top: number, parts: number): Picture {
  const jugs = Array.from({ length: Math.ceil(top / parts) }, (_, index) => ({
    parts,
    filled: Math.min(parts, top - index * parts),
  }));
  const alt = t("jugs-alt", { full: Math.floor(top / parts), filled: top % parts, parts });
  return { ...drawn({ type: "jugs", jugs }, alt), essential: false };
}

function readPitchers(material: Material, random: Random): Question[] {
  const portion = portionOf(material, random, () => true);
  if (!portion) return [];
  const [top, bottom] = [portion.cups, material.cupsPerPitcher];
  return [
    {
      prompt: [portion.story, t("ask-read-pitchers")],
      picture: jugsHolding(top, bottom),
      key: { type: "number", top, bottom },
      hint: t("hint-read-pitchers"),
      worked: t("worked-read-pitchers", {
        parts: bottom,
        filled: top,
        answer: withSimplestForm(top, bottom),
      }),
    },
  ];
}

function mixedNumber(material: Material, random: Random): Question[] {
  const bottom = material.cupsPerPitcher;
  const portion = portionOf(material, random, (cups) => cups > bottom);
  if (!portion) return [];
  const top = portion.cups;
  return [
    {
      prompt: [portion.story, t("ask-mixed-number", { fraction: fraction(top, bottom) })],
      picture: jugsHolding(top, bottom),
      key: { type: "number", top, bottom, form: "mixed" },
      hint: t("hint-mixed-number", { top, bottom }),
      worked: t("worked-equals", { left: fraction(top, bottom), right: withSimplestForm(top, bottom) }),
    },
  ];
}

function equivalent(material: Material, random: Random): Question[] {
  const bottom = material.cupsPerPitcher;
  const portion = portionOf(material, random, (cups) => cups < bottom);
  if (!portion) return [];
  const top = portion.cups;
  const related = denominators.filter(
    (over) => over !== bottom && (over % bottom === 0 || bottom % over === 0) && (top * over) % bottom === 0,
  );
  const over = related.length > 0 ? random.pick(related) : 2 * bottom;
  const way = over > bottom ? "multiply" : "divide";
  const [answer, times] = [(top * over) / bottom, Math.max(over / bottom, bottom / over)];
  const jugs = [
    { parts: bottom, filled: top, label: fraction(top, bottom) },
    { parts: over, filled: 0, label: t("fraction", { top: "?", bottom: over }) },
  ];
  const [left, right] = [fraction(top, bottom), fraction(answer, over)];
  return [
    {
      prompt: [portion.story, t("ask-equivalent", { fraction: left, over })],
      picture: drawn({ type: "jugs", jugs }),
      key: { ...whole(answer), over },
      amount: top / bottom,
      hint: t(`hint-equivalent-${way}`, { bottom, over }),
      worked: t(`worked-equivalent-${way}`, { times, left, right }),
    },
  ];
}

function fractionAsDecimal(material: Material, random: Random): Question[] {
  const each = material.cupsPerPitcher;
  const portion = portionOf(material, random, (cups) => (100 * cups) % each === 0);
  if (!portion) return [];
  const { cups, story } = portion;
  const [top, bottom] = each === 10 ? [cups, each] : lowestTerms(cups, each);
  return [
    {
      prompt: [story, t("ask-fraction-as-decimal", { fraction: mixed(top, bottom) })],
      picture: jugsHolding(cups, each),
      key: { type: "number", top, bottom, form: "decimal" },
      hint: t("hint-fraction-as-decimal", { part: fraction(1, bottom), decimal: 1 / bottom }),
      worked: t("worked-equals", { left: mixed(top, bottom), right: top / bottom }),
    },
  ];
}

function orderFractions(material: Material, random: Random): Question[] {
  const each = material.cupsPerPitcher;
  const portion = portionOf(material, random, (cups) => cups < each);
  if (!portion) return [];
  const { cups, story } = portion;
  const others = random
    .shuffled(denominators.filter((parts) => parts !== each))
    .map((parts) => ({ parts, filled: random.whole(1, parts - 1) }))
    .map((jug) => ({
      ...jug,
      label: jug.parts === 10 ? verbatim(jug.filled / 10) : fraction(jug.filled, jug.parts),
    }));
  const own = { parts: each, filled: cups, label: fraction(cups, each) };
  const level = ({ filled, parts }: typeof own): number => filled / parts;
  // Pitchers that are closer than a tenth cannot be told apart by eye.
  const jugs = [own, ...others]
    .filter((jug, index, all) =>
      all.slice(0, index).every((other) => Math.abs(level(other) - level(jug)) > 0.09),
    )
    .slice(0, 3);
  if (jugs.length < 3) return [];
  const sorted = jugs.toSorted((one, other) => level(one) - level(other));
  const inOrder = (...order: number[]): Text => {
    const [a = "", b = "", c = ""] = order.map((index) => sorted[index]?.label);
    return t("in-order", { a, b, c });
  };
  const amounts = jugs.slice(1).map(({ label }) => label);
  return [
    {
      prompt: [story, t("ask-order", { fraction: own.label, amounts })],
      picture: drawn({ type: "jugs", jugs }),
      key: choice(random, inOrder(0, 1, 2), inOrder(2, 1, 0), inOrder(1, 0, 2), inOrder(0, 2, 1)),
      hint: t("hint-order"),
      worked: inOrder(0, 1, 2),
    },
  ];
}

export const fractions: Record<string, Problem> = {
  readPitchers,
  mixedNumber,
  equivalent,
  fractionAsDecimal,
  orderFractions,
};
