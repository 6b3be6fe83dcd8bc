import type { Contest } from "../../core/results.ts";
import type { Button, Menu, Shortcut, Values } from "../../core/view.ts";
import type { PlainKey } from "../../core/words/messages.ts";
import { type Text, t } from "../../core/words/text.ts";
import { contests } from "../games.ts";
import { contestOfBoard, type Entry, everywhere, placesKept } from "../records/boards.ts";
import { type BoardRef, bestOn, boardOf, readStandings } from "../records/standings.js";
import type { Reply } from "../reply.ts";
import { catchUpRecords } from "../runs/current.ts";
import type { Turn } from "../turn.ts";

const placesOnAPage = 10;

/** The one asked for, or else the last that the player entered. */
function chosenContest({ profile }: Turn, wanted: string | undefined): Contest {
  const lastEntered = contestOfBoard(Object.keys(profile.bests).at(-1) ?? "");
  const usual = contests.filter(({ isDefault }) => isDefault);
  const candidates = [wanted, lastEntered].flatMap((id) => contests.filter((contest) => contest.id === id));
  return [...candidates, ...usual][0] as Contest;
}

function ownLine(
  { action, profile }: Turn,
  contest: Contest,
  scope: string,
  ref: BoardRef,
  board: Entry[],
): Text {
  const index = board.findIndex(({ id }) => id === action.person.id);
  const best = board[index]?.score ?? bestOn(ref, profile);
  if (best === undefined) return t("top-not-entered", { command: contest.command });
  const score = contest.show(best);
  if (index >= 0) return t("top-own-place", { place: index + 1, score });
  return t(scope === everywhere && profile.settings.offGlobalBoards ? "top-hidden" : "top-outside", {
    score,
    places: placesKept,
  });
}

function menus(contest: Contest, link: (options: Values) => Shortcut): Menu[] {
  const region = contest.region ?? contests.find(({ isDefault }) => isDefault)?.region;
  const boards = contests
    .filter((other) => !other.region || other.region.id === region?.id)
    .map(({ id, name }) => ({ value: id, label: name, chosen: id === contest.id }));
  const elsewhere = contests.flatMap(({ id, region: other }) =>
    other && other.family === contest.region?.family
      ? [{ value: id, label: other.name, chosen: id === contest.id }]
      : [],
  );
  return [
    { placeholder: t("menu-board"), target: link({ menu: "b" }), choices: boards },
    ...(elsewhere.length > 1
      ? [{ placeholder: t("menu-region"), target: link({ menu: "r" }), choices: elsewhere }]
      : []),
  ];
}

/** The page turns in place for whoever asked (`by`). Anyone else gets a copy of their own. */
export async function topScreen(
  turn: Turn,
  { board: id, choice, all, page: wantedPage, by }: Values,
): Promise<Reply> {
  const { server, person } = turn.action;
  await catchUpRecords(turn);
  const contest = chosenContest(turn, choice ?? id);
  const scope = all || !server ? everywhere : server;
  if (turn.profile.unposted.length > 0) await turn.waitBrieflyFor(turn.courier.runErrands(person.id));
  const ref = boardOf(turn.server, scope, contest, contest.roundAt?.(turn.now, turn.server.event));
  const board = await readStandings(turn.saves, turn.server, ref);
  const lastPage = Math.max(0, Math.ceil(board.length / placesOnAPage) - 1);
  const page = Math.min(lastPage, Math.max(0, Math.trunc(Number(wantedPage)) || 0));
  const link = (options: Values): Shortcut => ({
    command: "top",
    options: { by: person.id, all: scope === everywhere ? "1" : "", ...options },
  });
  const turnTo = (to: number, key: PlainKey): Button => ({
    label: t(key),
    target: link({ board: contest.id, page: String(to) }),
    disabled: to < 0 || to > lastPage,
  });
  const otherScope: Button = {
    label: t(scope === everywhere ? "top-scope-server" : "top-scope-global"),
    target: link({ board: contest.id, all: scope === everywhere ? "" : "1" }),
    emphasis: "next",
  };
  const places = board
    .map(({ name, score }, index) => t("board-line", { place: index + 1, name, score: contest.show(score) }))
    .slice(page * placesOnAPage, (page + 1) * placesOnAPage);
  const view = {
    cards: [
      {
        tone: "good" as const,
        title: t("top-title", {
          contest: contest.fullName ?? contest.name,
          scope: t(scope === everywhere ? "top-scope-global" : "top-scope-server"),
        }),
        lines: [
          ...(places.length > 0 ? places : [t("top-empty")]),
          ownLine(turn, contest, scope, ref, board),
        ],
        footer: t("top-footer", { page: page + 1, pages: lastPage + 1 }),
      },
    ],
    rows: [
      [
        ...(lastPage > 0 ? [turnTo(page - 1, "button-previous"), turnTo(page + 1, "button-next")] : []),
        ...(server ? [otherScope] : []),
      ],
      ...menus(contest, link),
    ],
  };
  return by && by !== person.id ? turn.privately(view) : turn.screen(view, by !== undefined);
}
