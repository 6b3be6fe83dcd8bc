import { isDeepStrictEqual } from "node:util";
import { allBadges } from "../core/badges.ts";
import type { Game, Person, Results } from "../core/game.ts";
import { t } from "../core/words/text.ts";
import type { Reply } from "./action.ts";
import { boardKey, type Entry, enter, everywhere, isGlobal } from "./records/boards.ts";
import { newPlayer, type Player, playerDocument } from "./records/profile.ts";
import type { Visit } from "./turn.ts";

interface News {
  person: Person;
  badges: string[];
  bests: [key: string, score: number][];
  offGlobalBoards: boolean | undefined;
}

function newsFor(person: Person, player: Player, results: Results, actingIn: string | undefined): News {
  const server = results.server ?? actingIn;
  const bests = Object.entries(results.scores ?? {})
    .flatMap(([board, score]) =>
      [everywhere, ...(server ? [server] : [])].map((scope): [string, number] => [
        boardKey(scope, board),
        score,
      ]),
    )
    .filter(([key, score]) => score > (player.bests[key] ?? 0));
  const badges = results.badges.filter((badge) => !player.badges.includes(badge));
  return { person, badges, bests, offGlobalBoards: player.settings.offGlobalBoards };
}

function withNews(player: Player, { badges, bests }: News): Player {
  const higher = bests.filter(([key, score]) => score > (player.bests[key] ?? 0));
  return {
    ...player,
    badges: [...new Set([...player.badges, ...badges])],
    bests: { ...player.bests, ...Object.fromEntries(higher) },
  };
}

/** Boards go first: until a best is in the player's own document, the next move enters it again. */
async function write(visit: Visit, allNews: News[]): Promise<void> {
  const boards = new Map<string, Entry[]>();
  for (const { person, bests, offGlobalBoards } of allNews) {
    for (const [key, score] of bests) {
      if (offGlobalBoards && isGlobal(key)) continue;
      boards.set(key, [...(boards.get(key) ?? []), { id: person.id, name: person.name, score }]);
    }
  }
  await Promise.all([...boards].map(([key, entries]) => enter(visit, key, entries)));
  await Promise.all(
    allNews.map((news) => visit.changePlayer((player) => withNews(player, news), news.person.id)),
  );
}

/** Records what the acting player has achieved, and what the move settled for others. Returns the actor's new badges. */
export async function recordResults(
  visit: Visit,
  game: Game<unknown>,
  before: unknown,
  after: unknown,
): Promise<string[]> {
  const { person, server } = visit.input;
  const players = game.company?.players(after) ?? [person];
  const gathered = await Promise.all(
    players.map(async (seated) => {
      const results = game.results(after, seated.id);
      if (seated.id === person.id) return [newsFor(person, visit.player, results, server)];
      if (isDeepStrictEqual(results, game.results(before, seated.id))) return [];
      const player = (await visit.read(playerDocument(seated.id))) ?? newPlayer(seated.id);
      return [newsFor(seated, player, results, server)];
    }),
  );
  const allNews = gathered.flat().filter(({ badges, bests }) => badges.length + bests.length > 0);
  if (allNews.length > 0) await write(visit, allNews);
  return allNews.find((news) => news.person === person)?.badges ?? [];
}

export function announceBadges(reply: Reply, badges: string[]): Reply {
  if (reply.kind !== "screen" || badges.length === 0) return reply;
  const line = t("new-badges", {
    count: badges.length,
    badges: allBadges.filter((badge) => badges.includes(badge)).map((badge) => t(`badge-${badge}`)),
  });
  const cards = reply.view.cards.map((card, index) =>
    index === 0 ? { ...card, lines: [...card.lines, line] } : card,
  );
  return { ...reply, view: { ...reply.view, cards } };
}
