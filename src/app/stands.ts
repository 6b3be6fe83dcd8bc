import type { Game } from "../core/game.ts";
import { t } from "../core/text.ts";
import type { Button, Values } from "../core/view.ts";
import { games } from "./games.ts";
import type { Reply } from "./input.ts";
import { move } from "./moves.ts";
import { advance, gameFor, newRun, type Run, runDocument } from "./runs.ts";
import { hasSeen } from "./seen.ts";
import type { Visit } from "./visit.ts";

const playButton = (label: Button["label"], options: Values): Button => ({
  label,
  action: { command: "play", options },
});

export async function standsMenu(visit: Visit): Promise<Reply> {
  const stands = await Promise.all(
    games.map(async (game) => {
      const id = `${game.id}:${visit.input.person.id}`;
      return { game, id, run: await visit.read(runDocument(id)) };
    }),
  );
  const fields = stands.map(({ game, id, run }) => ({
    emoji: id === visit.player.active ? "▶️" : "⏸️",
    name: t(`game-${game.id}`),
    value: [t(`about-${game.id}`), run ? game.summary(run.state, visit.context) : t("stand-not-started")],
    wide: true,
  }));
  const rows = stands.map(({ game, run }): Button[] =>
    game.id === "coffee"
      ? [{ label: t("button-play", { game: t("game-coffee") }), action: { command: "coffee" } }]
      : [
          {
            ...playButton(t("button-play", { game: t(`game-${game.id}`) }), { game: game.id }),
            emphasis: "next",
          },
          ...(run ? [playButton(t("button-start-over"), { game: game.id, end: "ask" })] : []),
        ],
  );
  return visit.privately({
    cards: [{ tone: "info", title: t("stands-title"), lines: [t("stands-intro")], fields }],
    rows,
  });
}

export async function activate(visit: Visit, runId: string): Promise<void> {
  const { id } = visit.input;
  if (visit.player.active === runId) return;
  await visit.changePlayer((player) =>
    BigInt(id) > BigInt(player.activeSince) ? { ...player, active: runId, activeSince: id } : player,
  );
}

export async function resume(visit: Visit, runId: string): Promise<Reply> {
  const reply = await move(visit, runId, { verb: "show" });
  await activate(visit, runId);
  return reply;
}

function endQuestion(visit: Visit, game: Game<unknown>, run: Run, options: Values): Reply {
  const lines = [t("start-over-question", { stand: game.summary(run.state, visit.context) })];
  return visit.privately({
    cards: [{ tone: "bad", title: t("start-over-title", { game: t(`game-${game.id}`) }), lines }],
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
      return { result: endQuestion(visit, game, run, options) };
    return { save: advance(newRun(state, id, run), state, id), result: undefined };
  });
  return question ?? resume(visit, runId);
}
