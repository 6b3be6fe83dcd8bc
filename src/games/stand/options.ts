import { Refusal } from "../../core/refusal.ts";
import type { Values } from "../../core/view.ts";
import { type Count, labelOf, parseCount, type Unit } from "../../core/words/amounts.ts";
import { inField } from "../../core/words/fields.ts";
import { t } from "../../core/words/text.ts";

/** Slash options are the same for every player, so a stand may be given one that it has no use for. */
export function refuseOtherOptions(verb: "buy" | "recipe", values: Values, known: readonly string[]): void {
  const option = Object.keys(values).find((name) => !known.includes(name));
  if (option) throw new Refusal("option-not-here", { option, verb, button: t(`button-${verb}`) });
}

/** One count of several, as in an order or a recipe. Left out, it is none. */
export function countIn(values: Values, unit: Unit, locale: string): Count {
  return inField(labelOf(unit), () => parseCount(values[unit] ?? "", locale, unit));
}
