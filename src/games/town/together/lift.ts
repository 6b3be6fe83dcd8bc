import type { Context, Outcome, Verb } from "../../../core/game.ts";
import type { Form, Values } from "../../../core/view.ts";
import type { Text } from "../../../core/words/text.ts";
import type { Stand } from "../state.ts";

/** How a game of several players holds a stand. */
export interface Holder<State> {
  /** The acting player's stand. Throws a `Refusal` if they may not use it now. */
  standOf(state: State, context: Context): Stand;
  outcome(state: State, played: Outcome<Stand>, verb: string, context: Context): Outcome<State>;
}

function lift<State>(
  name: string,
  { play, form, preview, examples }: Verb<Stand>,
  holder: Holder<State>,
): Verb<State> {
  const { standOf } = holder;
  return {
    play: (state: State, values: Values, context: Context): Outcome<State> =>
      holder.outcome(state, play(standOf(state, context), values, context), name, context),
    form: form && ((state: State, context: Context): Form => form(standOf(state, context), context)),
    preview:
      preview &&
      ((state: State, field: string, values: Values, context: Context): Text =>
        preview(standOf(state, context), field, values, context)),
    examples:
      examples &&
      ((state: State, field: string, context: Context): string[] =>
        examples(standOf(state, context), field, context)),
  };
}

/** A solo stand's verbs, played on the stand inside a larger state. */
export function liftAll<State>(
  verbs: Record<string, Verb<Stand>>,
  holder: Holder<State>,
): Record<string, Verb<State>> {
  return Object.fromEntries(Object.entries(verbs).map(([name, verb]) => [name, lift(name, verb, holder)]));
}
