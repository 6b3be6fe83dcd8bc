import type { Context } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Change } from "../../store/store.ts";
import { paidInFull } from "../records/credit.ts";
import type { Debt } from "../records/debt.ts";
import { debtsOf } from "../records/owing.ts";
import type { Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { type Attempt, admit } from "./admit.ts";
import { currentRun } from "./current.ts";
import { withPlace } from "./placing.ts";
import { play, withOutcome } from "./play.ts";
import { present } from "./present.ts";
import { withRecap } from "./recap.ts";
import type { RunRef } from "./reference.ts";
import { newRun, type Run, runDocument, startIdFor, unlessDeserted } from "./run.ts";
import { seatingAfter } from "./seating.ts";

interface Step {
  reply: Reply;
  owed: Debt[];
}

/** The one place where a run begins. A button from a run that is gone begins nothing, unless it is open to all. */
function start<State>(turn: Turn, ref: RunRef<State>, { verb, origin, values }: Attempt<State>): Run<State> {
  if (origin && !verb?.open) throw new Refusal("stand-gone");
  const startId = startIdFor(turn.action.id, 0);
  return newRun(
    ref.game,
    ref.game.start(turn.contextIn(ref, startId), (verb?.open && values) || {}),
    startId,
  );
}

function catchUp<State>({ game }: RunRef<State>, run: Run<State>, context: Context): Run<State> {
  const later = game.catchUp?.(run.state, context) ?? run.state;
  const state = game.multiplayer?.greet(later, context.player) ?? later;
  return state === run.state ? run : { ...run, state };
}

async function step<State>(
  turn: Turn,
  ref: RunRef<State>,
  saved: Run<State> | undefined,
  attempt: Attempt<State>,
): Promise<Change<Run<State>, Step>> {
  const found = saved ?? start(turn, ref, attempt);
  const context = turn.contextIn(ref, found.startId);
  const current = catchUp(ref, found, context);

  const admission = admit(turn, ref, current, attempt);
  const outcome = play(admission, current.state, attempt, context);
  const [next, played] = withRecap(ref, withOutcome(current, outcome, turn.action), outcome, context);

  const announcement = ref.game.multiplayer?.announcement?.(found.state, next.state, context);
  const seating = await seatingAfter(turn, ref, next, played);
  const debts = debtsOf(turn, ref, [found, current, next], seating);
  const ownDebt = debts.find(({ to }) => to.id === context.player.id);
  const owedBefore = found.owed.filter(({ to }) => to.id === context.player.id);
  const before = paidInFull(turn.profile, ref, owedBefore);
  const after = paidInFull(before, ref, ownDebt ? [ownDebt] : []);
  const reply = present(turn, ref, next, attempt, played, { before, after, announcement }, context);

  // No message can follow a form, so a day that needs announcing is left for the next action to close.
  if (played.form && announcement) return { result: { reply, owed: found.owed } };
  if (ownDebt) await turn.openProfile();
  const run = debts.length > 0 ? { ...next, owed: [...next.owed, ...debts] } : next;
  return { save: run === saved ? undefined : unlessDeserted(ref, run), result: { reply, owed: run.owed } };
}

/** Plays an attempt, and saves it with all that it owes. Once that write is done, nothing can fail the move. */
export async function move<State>(turn: Turn, ref: RunRef<State>, attempt: Attempt<State>): Promise<Reply> {
  if (!ref.game.multiplayer && ref.owner !== turn.action.person.id) throw new Refusal("not-your-stand");
  try {
    const { reply, owed } = await turn.saves.update(runDocument(ref), (saved) =>
      step(turn, ref, saved, attempt),
    );
    await turn.deliver(ref, owed);
    return await withPlace(turn, reply);
  } catch (error) {
    // The days that have passed are no part of the move, and should not be resolved again for the next.
    if (error instanceof Refusal && ref.game.multiplayer) await currentRun(turn, ref);
    throw error;
  }
}
