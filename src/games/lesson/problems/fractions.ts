import type { Picture } from "../../../core/picture.ts";
import type { Random } from "../../../core/random.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { fraction, mixed } from "../fraction-words.ts";
import { type Material, storyDays } from "../material.ts";
import { choice, drawn, type Problem, type Question, whole } from "../question.ts";

const denominators = [2, 3, 4, 5, 6, 8, 10, 12];

function jugsHolding(top: number, parts: number): Picture {
  const jugs = Array.from({ length: Math.ceil(top / parts) }, (_, index) => ({
    parts,
    filled: Math.min(parts, top - index * parts),
  }));
  return drawn(
    { type: "jugs", jugs },
    t("jugs-alt", { full: Math.floor(top / parts), filled: top % parts, parts }),
  );
}

/** Some of a day's cups, never a whole number of pitchers. */
function portion(
  material: Material,
  random: Random,
  bottom: number,
  wholes: number,
): { story: Text; top: number } {
  const { day, sold } = random.pick(storyDays(material));
  const top = wholes * bottom + (sold % bottom || 1);
  return { top, story: t("story-sold", { day: String(day) }) };
}

function readPitchers(material: Material, random: Random): Question[] {
  const bottom = random.pick(denominators);
  const { story, top } = portion(material, random, bottom, random.whole(0, 3));
  return [
    {
      prompt: [story, t("ask-read-pitchers")],
      picture: jugsHolding(top, bottom),
      key: { type: "number", top, bottom },
      hint: t("hint-read-pitchers"),
      worked: t("worked-read-pitchers", { parts: bottom, filled: top, answer: mixed(top, bottom) }),
    },
  ];
}

function mixedNumber(material: Material, random: Random): Question[] {
  const bottom = random.pick(denominators);
  const { story, top } = portion(material, random, bottom, random.whole(1, 3));
  return [
    {
      prompt: [story, t("ask-mixed-number", { fraction: fraction(top, bottom) })],
      picture: { ...jugsHolding(top, bottom), essential: false },
      key: { type: "number", top, bottom, form: "mixed" },
      hint: t("hint-mixed-number", { top, bottom }),
      worked: t("worked-equals", { left: fraction(top, bottom), right: mixed(top, bottom) }),
    },
  ];
}

function equivalent(material: Material, random: Random): Question[] {
  const bottom = random.pick(denominators.filter((small) => small <= 6));
  const over = random.pick(denominators.filter((large) => large > bottom && large % bottom === 0));
  const { story, top } = portion(material, random, bottom, 0);
  const times = over / bottom;
  const jugs = [
    { parts: bottom, filled: top, label: fraction(top, bottom) },
    { parts: over, filled: 0, label: t("fraction", { top: "?", bottom: over }) },
  ];
  return [
    {
      prompt: [story, t("ask-equivalent", { fraction: fraction(top, bottom), over })],
      picture: drawn({ type: "jugs", jugs }),
      key: { ...whole(top * times), over },
      hint: t("hint-equivalent", { bottom, over }),
      worked: t("worked-equivalent", {
        times,
        left: fraction(top, bottom),
        right: fraction(top * times, over),
      }),
    },
  ];
}

function fractionAsDecimal(material: Material, random: Random): Question[] {
  const bottom = random.pick([2, 4, 5, 10]);
  const { story, top } = portion(material, random, bottom, random.whole(0, 1));
  return [
    {
      prompt: [story, t("ask-fraction-as-decimal", { fraction: mixed(top, bottom) })],
      picture: { ...jugsHolding(top, bottom), essential: false },
      key: { type: "number", top, bottom, form: "decimal" },
      hint: t("hint-fraction-as-decimal", { part: fraction(1, bottom), decimal: 1 / bottom }),
      worked: t("worked-equals", { left: mixed(top, bottom), right: top / bottom }),
    },
  ];
}

function orderFractions(material: Material, random: Random): Question[] {
  const jugs = random
    .shuffled(denominators)
    .map((parts) => ({ parts, filled: portion(material, random, parts, 0).top }))
    .concat({ parts: 4, filled: 1 }, { parts: 2, filled: 1 }, { parts: 4, filled: 3 })
    .filter(
      (jug, index, all) =>
        all.findIndex((other) => other.filled * jug.parts === jug.filled * other.parts) === index,
    )
    .slice(0, 3)
    .map((jug) => ({
      ...jug,
      label: jug.parts === 10 ? verbatim(jug.filled / 10) : fraction(jug.filled, jug.parts),
    }));
  const sorted = jugs.toSorted((one, other) => one.filled / one.parts - other.filled / other.parts);
  const inOrder = (...order: number[]): Text => {
    const [a = "", b = "", c = ""] = order.map((index) => sorted[index]?.label);
    return t("in-order", { a, b, c });
  };
  return [
    {
      prompt: [t("ask-order", { amounts: jugs.map(({ label }) => label) })],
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
