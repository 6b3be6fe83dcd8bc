import type { Context, Game, Outcome } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { t } from "../core/text.ts";
import type { Form, Move, Values } from "../core/view.ts";
import type { Change } from "../store/store.ts";
import type { Reply, Stamp } from "./input.ts";
import { advance, gameFor, newRun, type Run, runDocument } from "./runs.ts";
import { hasSeen } from "./seen.ts";
import type { Visit } from "./visit.ts";

/** With a stamp, the move came from a button or form. With no values, a verb's form is asked first. */
export type Attempt = Move & { stamp?: Stamp; values?: Values | undefined };

function stampOf(runId: string, run: Run, context: Context): Stamp {
  const moment = `${run.edition}.${gameFor(runId).moment(run.state, context)}`;
  return { run: runId, moment, version: run.version };
}

function isSpent({ stamp, once }: Attempt, current: Stamp): boolean {
  if (!stamp) return false;
  return stamp.moment !== current.moment || (once === true && stamp.version !== current.version);
}

function play(game: Game<unknown>, run: Run, attempt: Attempt, context: Context): Outcome<unknown> | Form {
  const { verb: name, arg, values } = attempt;
  if (name === "show") return {};
  const verb = Object.hasOwn(game.verbs, name) ? game.verbs[name] : undefined;
  if (!verb) throw new Refusal("button-unknown");
  if (!values && verb.form) return verb.form(run.state, context);
  return verb.play(run.state, arg === undefined ? (values ?? {}) : { ...values, arg }, context);
}

function step(visit: Visit, runId: string, saved: Run | undefined, attempt: Attempt): Change<Run, Reply> {
  const game = gameFor(runId);
  const { context, input } = visit;
  if (runId !== `${game.id}:${input.person.id}`) throw new Refusal("not-your-stand");
  if (!saved && (attempt.stamp || !game.start)) throw new Refusal("stand-gone");
  let run = saved ?? newRun(game.start?.(context.newSeed()), input.id);
  const caughtUp = game.catchUp?.(run.state, context) ?? run.state;
  if (caughtUp !== run.state) run = { ...run, state: caughtUp };

  let outcome: Outcome<unknown> | Form;
  if (hasSeen(run.seen, input.id)) outcome = {};
  else if (isSpent(attempt, stampOf(runId, run, context))) outcome = { note: t("button-spent") };
  else outcome = play(game, run, attempt, context);

  if ("fields" in outcome) {
    const target = { verb: attempt.verb, stamp: stampOf(runId, run, context) };
    return { save: saved ? undefined : run, result: { kind: "form", form: outcome, target } };
  }
  if (outcome.restarted) run = newRun(outcome.state, input.id, run);
  if (outcome.state !== undefined) run = advance(run, outcome.state, input.id);
  const view = outcome.view ?? game.view(run.state, context, outcome.note);
  const stamp = stampOf(runId, run, context);
  const replace = attempt.stamp !== undefined && input.source !== undefined;
  return {
    save: run === saved ? undefined : run,
    result: { kind: "screen", view, stamp, private: false, replace },
  };
}

export function move(visit: Visit, runId: string, attempt: Attempt): Promise<Reply> {
  return visit.update(runDocument(runId), (saved) => step(visit, runId, saved, attempt));
}

/** Plays a typed command at the player's active stand. */
export function act(visit: Visit, verb: string, values: Values = {}): Promise<Reply> {
  const { active, activeSince } = visit.player;
  if (BigInt(visit.input.id) < BigInt(activeSince)) return move(visit, active, { verb: "show" });
  return move(visit, active, { verb, values: Object.keys(values).length > 0 ? values : undefined });
}
