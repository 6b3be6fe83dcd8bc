import type { Button, Values } from "../core/view.ts";
import { t } from "../core/words/text.ts";
import type { Reply } from "./action.ts";
import { hasSeen } from "./runs/applied.ts";
import { move } from "./runs/move.ts";
import { advance, gameFor, newRun, type Run, runDocument } from "./runs/run.ts";
import { activate } from "./runs/seating.ts";
import type { Visit } from "./turn.ts";

export const playButton = (label: Button["label"], options: Values): Button => ({
  label,
  target: { command: "play", options },
});

export async function resume(visit: Visit, runId: string): Promise<Reply> {
  const reply = await move(visit, runId, { verb: "show" });
  await activate(visit, runId);
  return reply;
}

function endQuestion(visit: Visit, runId: string, run: Run, options: Values): Reply {
  const game = gameFor(runId);
  const lines = [t("start-over-question", { stand: game.summary(run.state, visit.contextIn(runId)) })];
  return visit.privately({
    cards: [{ tone: "bad", title: t("start-over-title", { game: game.name }), lines }],
    rows: [
      [
        { ...playButton(t("button-end-stand"), { ...options, end: run.edition }), emphasis: "danger" },
        playButton(t("button-keep-stand"), { game: game.id }),
      ],
    ],
  });
}

/**
 * Opens a new stand in the player's slot for its game. A stand under way is ended only when
 * `end` names its edition, so a second press of the same button ends nothing.
 */
export async function startStand(
  visit: Visit,
  runId: string,
  state: unknown,
  options: Values,
  end = "ask",
): Promise<Reply> {
  const game = gameFor(runId);
  const { id } = visit.input;
  const question = await visit.update(runDocument(runId), (run) => {
    const answered = end !== "ask";
    if (run && (hasSeen(run.seen, id) || (answered && end !== run.edition))) return { result: undefined };
    if (run && !answered && game.underWay(run.state))
      return { result: endQuestion(visit, runId, run, options) };
    return { save: advance(newRun(state, id, run), state, id), result: undefined };
  });
  return question ?? resume(visit, runId);
}
