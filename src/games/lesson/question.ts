import type { Money } from "../../core/money.ts";
import type { Figure, Picture } from "../../core/picture.ts";
import type { Random } from "../../core/random.ts";
import { type Text, t } from "../../core/words/text.ts";
import type { Material } from "./material.ts";

/** Left out, any form of the right number counts. */
export type NumberForm = "decimal" | "mixed";

export type Key =
  | {
      type: "number";
      top: number;
      bottom: number;
      form?: NumberForm;
      unit?: "dollars" | "cents";
      over?: number;
      /** What a division leaves, and its divisor. An answer may include it. */
      remainder?: [number, number];
    }
  | { type: "money"; money: Money }
  | { type: "choice"; options: Text[]; right: number }
  | { type: "bars"; labels: Text[]; heights: number[]; step: number };

export interface Question {
  prompt: Text[];
  /** Takes the place of the prompt's last line on a worksheet, where all the steps are in view at once. */
  onPaper?: Text;
  picture?: Picture | undefined;
  table?: Text[][] | undefined;
  key: Key;
  /** The number that it is about, where that is not its answer. No two problems of a round share one. */
  amount?: number;
  hint: Text;
  worked: Text;
}

/** Makes the steps of one problem. Most have one, and there are none if the material does not suit. */
export type Problem = (material: Material, random: Random) => Question[];

export function whole(top: number): Key & { type: "number" } {
  return { type: "number", top, bottom: 1 };
}

export function choice(random: Random, right: Text, ...wrong: Text[]): Key {
  const options = random.shuffled([right, ...wrong]);
  return { type: "choice", options, right: options.indexOf(right) };
}

/** With an `alt`, the question cannot be answered without the figure. */
export function drawn(figure: Figure, alt?: Text): Picture {
  return { drawing: { kind: "figure", figure }, alt: alt ?? t("figure-alt"), essential: alt !== undefined };
}

export function dayLabel(day: number): Text {
  return t("lesson-day", { day: String(day) });
}

export function sentences(...parts: Text[]): Text {
  return parts.reduce((first, second) => t("sentences", { first, second }));
}
