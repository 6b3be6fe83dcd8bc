import { Refusal } from "./refusal.ts";
import { t } from "./text.ts";
import type { Values } from "./view.ts";

/** Slash options are the same for every player, so a stand may be given one that it has no use for. */
export function refuseOtherOptions(verb: string, values: Values, known: readonly string[]): void {
  const option = Object.keys(values).find((name) => !known.includes(name));
  if (option) throw new Refusal("option-not-here", { option, verb, button: t(`button-${verb}`) });
}
