import type { Person } from "../../../core/game.ts";
import { unlessUnreadable } from "../../../store/errors.ts";
import { contests } from "../../games.ts";
import { everywhere } from "../../records/boards.ts";
import { boardOf, readEntries } from "../../records/standings.ts";
import { serverRuns } from "../../runs/managing.ts";
import { recentRuns } from "../../runs/recent-runs.ts";
import { runDocument } from "../../runs/run.ts";
import type { Turn } from "../../turn.ts";

// Who can be seen in a server, under their real names. It is read from the game's saves, so it has those who have left.

/** In its latest shared games, then in its streets. One player may have several names. */
export async function peopleSeated(turn: Turn): Promise<Person[]> {
  const { saves, action } = turn;
  const refs = await Promise.all([recentRuns(saves, action.server ?? ""), serverRuns(turn)]);
  const seated = refs.flat().map(async (ref) => {
    const run = await unlessUnreadable(saves.read(runDocument(ref)));
    return (run && ref.game.multiplayer?.players(run.state)) ?? [];
  });
  return (await Promise.all(seated)).flat();
}

/** Those who are seated, then those on its boards and the global ones. */
export async function peopleSeen(turn: Turn): Promise<Person[]> {
  const { saves, server, action, now } = turn;
  const boards = [action.server ?? "", everywhere].flatMap((scope) =>
    contests.map((contest) => boardOf(server, scope, contest, contest.roundAt?.(now, server.event))),
  );
  const found = await Promise.all([
    peopleSeated(turn),
    ...boards.map((board) => unlessUnreadable(readEntries(saves, board))),
  ]);
  return found.flatMap((people): Person[] => people ?? []);
}
