import type { Context, Outcome } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Form } from "../../core/view.ts";
import { t } from "../../core/words/text.ts";
import type { Action } from "../action.ts";
import type { Admission, Attempt } from "./admit.ts";
import { afterMove, type Run, startIdFor } from "./run.ts";

/** A verb's outcome, or the form that it asks first. */
export type Played<State> = Outcome<State> & { form?: Form };

const notes = { overtaken: t("store-busy"), late: t("market-too-late"), spent: t("press-spent") };

export function play<State>(
  admission: Admission,
  state: State,
  attempt: Attempt<State>,
  context: Context,
): Played<State> {
  const { verb, values, arg } = attempt;
  if (admission === "unseated") throw new Refusal("not-seated");
  if (admission === "replayed" || !verb) return { note: attempt.note };
  if (admission !== "fresh") return { note: notes[admission] };
  if (!values && verb.form) return { form: verb.form(state, context) };
  return verb.play(state, arg === undefined ? (values ?? {}) : { ...values, arg }, context);
}

export function withOutcome<State>(
  run: Run<State>,
  { state, restarted }: Outcome<State>,
  { id, person }: Action,
): Run<State> {
  if (state === undefined) return run;
  const moved = afterMove(run, state, id, person.id);
  return restarted ? { ...moved, startId: startIdFor(id, moved.moves) } : moved;
}
