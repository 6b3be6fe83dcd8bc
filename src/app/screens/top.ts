import type { Button, Menu, Shortcut, Values } from "../../core/view.ts";
import type { PlainKey } from "../../core/words/messages.ts";
import { contentText, type Text, t } from "../../core/words/text.ts";
import { defaultRegion, regions } from "../../games/town/content.ts";
import { boardOf } from "../../games/town/results.ts";
import type { Reply } from "../action.ts";
import { boardDocument, boardKey, type Entry, everywhere, placesKept } from "../records/boards.ts";
import type { Visit } from "../turn.ts";
import { type Contest, contests, fullName } from "./contests.ts";

const placesOnAPage = 10;
const firstBoard = boardOf({ region: defaultRegion, difficulty: "normal", days: 30 });

/** The one asked for, or else the last that the player entered. */
function chosenContest({ player }: Visit, wanted: string | undefined): Contest {
  const ids = [wanted, Object.keys(player.bests).at(-1)?.split(":")[1], firstBoard];
  return ids.flatMap((id) => contests.filter((contest) => contest.id === id))[0] as Contest;
}

function ownLine({ input, player }: Visit, contest: Contest, scope: string, board: Entry[]): Text {
  const index = board.findIndex(({ id }) => id === input.person.id);
  const best = board[index]?.score ?? player.bests[boardKey(scope, contest.id)];
  if (best === undefined) return t("top-not-entered", { command: contest.command });
  const score = contest.show(best);
  if (index >= 0) return t("top-own-place", { place: index + 1, score });
  return t(scope === everywhere && player.settings.offGlobalBoards ? "top-hidden" : "top-outside", {
    score,
    places: placesKept,
  });
}

function menus(contest: Contest, link: (options: Values) => Shortcut): Menu[] {
  const region = contest.region ?? defaultRegion;
  const boards = contests
    .filter((other) => (other.region ?? region) === region)
    .map(({ id, name }) => ({ value: id, label: name, chosen: id === contest.id }));
  const elsewhere = Object.keys(regions).map((other) => ({
    value: contest.id.replace(`-${region}-`, `-${other}-`),
    label: contentText(`region-${other}`),
    chosen: other === region,
  }));
  return [
    { placeholder: t("menu-board"), target: link({ menu: "b" }), choices: boards },
    ...(contest.region && elsewhere.length > 1
      ? [{ placeholder: t("menu-region"), target: link({ menu: "r" }), choices: elsewhere }]
      : []),
  ];
}

/** The page turns in place for whoever asked (`by`). Anyone else gets a copy of their own. */
export async function topScreen(
  visit: Visit,
  { board: id, choice, all, page: wantedPage, by }: Values,
): Promise<Reply> {
  const { server, person } = visit.input;
  const contest = chosenContest(visit, choice ?? id);
  const scope = all || !server ? everywhere : server;
  const board = (await visit.read(boardDocument(boardKey(scope, contest.id)))) ?? [];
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
          contest: fullName(contest),
          scope: t(scope === everywhere ? "top-scope-global" : "top-scope-server"),
        }),
        lines: [...(places.length > 0 ? places : [t("top-empty")]), ownLine(visit, contest, scope, board)],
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
  return by && by !== person.id ? visit.privately(view) : visit.screen(view, by !== undefined);
}
