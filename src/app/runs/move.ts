import type { Context, Game, Outcome, Verb } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Form, Move, Values } from "../../core/view.ts";
import { t } from "../../core/words/text.ts";
import type { Change } from "../../store/store.ts";
import type { Reply, Stamp } from "../action.ts";
import { announceBadges, recordResults } from "../records.ts";
import type { Visit } from "../turn.ts";
import { hasSeen, isForgotten } from "./applied.ts";
import { advance, gameFor, newRun, type Run, runDocument } from "./run.ts";
import { checkRoom, isSeated, noteSeating } from "./seating.ts";

/** With a stamp, the move came from a button or form. With no values, a verb's form is asked first. */
export type Attempt = Move & { stamp?: Stamp; values?: Values | undefined };

interface Played {
  reply: Reply;
  before: unknown;
  after: unknown;
}

const show: Verb<unknown> = { play: (): Outcome<unknown> => ({}) };

function verbOf(game: Game<unknown>, name: string): Verb<unknown> {
  const verb = name === "show" ? show : Object.hasOwn(game.verbs, name) && game.verbs[name];
  if (!verb) throw new Refusal("press-unknown");
  return verb;
}

function stampOf(run: Run, context: Context): Stamp {
  const moment = `${run.edition}.${gameFor(context.run).moment(run.state, context)}`;
  return { run: context.run, moment, version: run.version };
}

function isSpent({ stamp, once }: Attempt, current: Stamp): boolean {
  if (!stamp) return false;
  return stamp.moment !== current.moment || (once === true && stamp.version !== current.version);
}

function play(
  verb: Verb<unknown>,
  run: Run,
  attempt: Attempt,
  context: Context,
  id: string,
): Outcome<unknown> | Form {
  // Nobody sees the answer to a true replay, so this is for an action that was overtaken by many others.
  if (verb !== show && isForgotten(run.seen, id)) return { note: t("store-busy") };
  if (hasSeen(run.seen, id)) return {};
  const { arg, values } = attempt;
  if (!verb.open && verb !== show && isSpent(attempt, stampOf(run, context)))
    return { note: t("press-spent") };
  if (!values && verb.form) return verb.form(run.state, context);
  return verb.play(run.state, arg === undefined ? (values ?? {}) : { ...values, arg }, context);
}

function step(visit: Visit, context: Context, saved: Run | undefined, attempt: Attempt): Change<Run, Played> {
  const { id } = visit.input;
  const game = gameFor(context.run);
  const verb = verbOf(game, attempt.verb);
  if (!saved && ((attempt.stamp && !verb.open) || !game.start)) throw new Refusal("stand-gone");
  let run = saved ?? newRun(game.start?.(context), id);
  const before = run.state;
  const wasSeated = isSeated(context.run, before, context.player.id);
  if (!wasSeated && !verb.open) throw new Refusal("not-seated");
  const caughtUp = game.catchUp?.(before, context) ?? before;
  if (caughtUp !== before) run = { ...run, state: caughtUp };

  const isLate =
    game.company?.dropsLateMoves &&
    !verb.open &&
    verb !== show &&
    game.moment(before, context) !== game.moment(caughtUp, context);
  const outcome: Outcome<unknown> | Form = isLate
    ? { note: t("market-too-late") }
    : play(verb, run, attempt, context, id);
  if ("fields" in outcome) {
    const reply: Reply = {
      kind: "form",
      form: outcome,
      target: { verb: attempt.verb, stamp: stampOf(run, context) },
    };
    return { save: saved ? undefined : run, result: { reply, before, after: before } };
  }
  if (outcome.restarted) run = newRun(outcome.state, id, run);
  if (outcome.state !== undefined) run = advance(run, outcome.state, id);
  const after = run.state;
  if (!wasSeated && isSeated(context.run, after, context.player.id)) checkRoom(visit.player, context.run);
  const reply: Reply = {
    ...visit.screen(outcome.view ?? game.view(after, context, outcome.note), attempt.stamp !== undefined),
    stamp: stampOf(run, context),
    announcement: game.company?.announcement?.(before, after, context),
  };
  const result = { reply, before, after };
  if (game.company?.players(after).length === 0) return { save: saved && null, result };
  return { save: run === saved ? undefined : run, result };
}

export async function move(visit: Visit, runId: string, attempt: Attempt): Promise<Reply> {
  const game = gameFor(runId);
  if (!game.company && runId !== `${game.id}:${visit.input.person.id}`) throw new Refusal("not-your-stand");
  const context = visit.contextIn(runId);
  const { reply, before, after } = await visit.update(runDocument(runId), (saved) =>
    step(visit, context, saved, attempt),
  );
  try {
    await noteSeating(visit, runId, after, ["join", "start"].includes(attempt.verb));
    return announceBadges(reply, await recordResults(visit, game, before, after));
  } catch (error) {
    // The move is saved, so it must be answered. These follow from the run, and its next move catches them up.
    visit.log.warn({ err: error, action: visit.input.id }, "A player's records are behind their game");
    return reply;
  }
}

/** Plays a typed command at the player's active stand. */
export function act(visit: Visit, verb: string, values: Values = {}): Promise<Reply> {
  const { active, activeSince } = visit.player;
  if (BigInt(visit.input.id) < BigInt(activeSince)) return move(visit, active, { verb: "show" });
  return move(visit, active, { verb, values: Object.keys(values).length > 0 ? values : undefined });
}
