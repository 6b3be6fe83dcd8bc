import { type Text, t, verbatim } from "../../core/words/text.ts";

const commonFactor = (one: number, other: number): number =>
  other === 0 ? one : commonFactor(other, one % other);

export function lowestTerms(top: number, bottom: number): [top: number, bottom: number] {
  const factor = commonFactor(top, bottom);
  return [top / factor, bottom / factor];
}

export const fraction = (top: number, bottom: number): Text => t("fraction", { top, bottom });

export function mixed(top: number, bottom: number): Text {
  if (top % bottom === 0) return verbatim(top / bottom);
  if (top < bottom) return fraction(top, bottom);
  return t("mixed-number", { whole: Math.floor(top / bottom), top: top % bottom, bottom });
}

/** "1 2/4 = 1 1/2", or just the one if it is in its simplest form already. */
export function withSimplestForm(top: number, bottom: number): Text {
  const lowest = lowestTerms(top, bottom);
  if (lowest[1] === bottom) return mixed(top, bottom);
  return t("equals", { left: mixed(top, bottom), right: mixed(...lowest) });
}
