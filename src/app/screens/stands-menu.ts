import type { Game } from "../../core/game.ts";
import type { Button, Choice, Field, Row } from "../../core/view.ts";
import { t } from "../../core/words/text.ts";
import { classic } from "../../games/classic/game.ts";
import { coffee } from "../../games/coffee/game.ts";
import { town } from "../../games/town/game.ts";
import type { Reply } from "../action.ts";
import { gameFor, runDocument } from "../runs/run.ts";
import { isDuel, isSeated } from "../runs/seating.ts";
import { playButton } from "../stands.ts";
import type { Visit } from "../turn.ts";

async function soloEntry(visit: Visit, game: Game<unknown>): Promise<{ field: Field; row: Row }> {
  const id = `${game.id}:${visit.input.person.id}`;
  const run = await visit.read(runDocument(id));
  const name = game.name;
  const summary = run ? game.summary(run.state, visit.contextIn(id)) : t("stand-not-started");
  const play: Button = {
    ...playButton(t("button-play", { game: name }), { game: game.id }),
    emphasis: "next",
  };
  const startOver = run ? [playButton(t("button-start-over"), { game: game.id, end: "ask" })] : [];
  return {
    field: {
      emoji: id === visit.player.active ? "▶️" : "⏸️",
      name,
      value: [t(`about-${game.id as "classic" | "town" | "coffee"}`), summary],
      wide: true,
    },
    // Coffee Rush has a command of its own, and is never the active stand.
    row: game === coffee ? [{ ...play, target: { command: "coffee" } }] : [play, ...startOver],
  };
}

async function sharedChoice(visit: Visit, id: string): Promise<Choice[]> {
  const [game, run] = [gameFor(id), await visit.read(runDocument(id))];
  if (!run || !isSeated(id, run.state, visit.input.person.id)) return [];
  // A finished co-op stays listed, since it can be played again or left.
  if (isDuel(id) && !game.underWay(run.state)) return [];
  const emoji = id === visit.player.active ? "▶️" : "⏸️";
  return [{ value: id, emoji, label: game.name, detail: game.summary(run.state, visit.contextIn(id)) }];
}

export async function standsMenu(visit: Visit): Promise<Reply> {
  const [solo, shared] = await Promise.all([
    Promise.all([classic, town, coffee].map((game) => soloEntry(visit, game))),
    Promise.all(visit.player.shared.map((id) => sharedChoice(visit, id))),
  ]);
  const choices = shared.flat().reverse();
  const menu = { placeholder: t("menu-shared-games"), target: { command: "play" }, choices };
  return visit.privately({
    cards: [
      {
        tone: "info",
        title: t("stands-title"),
        lines: [t("stands-intro")],
        fields: solo.map(({ field }) => field),
      },
    ],
    rows: [...solo.map(({ row }) => row), ...(choices.length > 0 ? [menu] : [])],
  });
}
