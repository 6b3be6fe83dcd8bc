import { Refusal } from "../../core/refusal.ts";
import type { Values } from "../../core/view.ts";
import { t } from "../../core/words/text.ts";

/** Slash options are the same for every player, so a stand may be given one that it has no use for. */
export function refuseOtherOptions(verb: "buy" | "recipe", values: Values, known: readonly string[]): void {
  const option = Object.keys(values).find((name) => !known.includes(name));
  if (option) throw new Refusal("option-not-here", { option, verb, button: t(`button-${verb}`) });
}
