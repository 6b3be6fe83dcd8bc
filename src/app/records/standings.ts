import type { Contest } from "../../core/results.ts";
import type { Saves } from "../saves.ts";
import { aliasOf } from "../servers/hiding.ts";
import type { Server } from "../servers/server.ts";
import { readBans } from "./bans.ts";
import { type Bests, boardDocument, boardKey, type Entry, everywhere, isGlobal } from "./boards.ts";

/** One board, in one round. */
export interface BoardRef {
  key: string;
  round: number;
}

/** `round` is that of a contest that has rounds. On a server's other boards, each reset begins one. */
export function boardOf({ resets }: Server, scope: string, contest: Contest, round?: number): BoardRef {
  const timesReset = scope === everywhere ? 0 : (resets[contest.id] ?? 0);
  return { key: boardKey(scope, contest.id, round), round: round ?? timesReset };
}

export function bestOn({ key, round }: BoardRef, { bests, rounds }: Bests): number | undefined {
  return (rounds[key] ?? 0) === round ? bests[key] : undefined;
}

/** The ids of those whom the host keeps off a global board, or a server's managers off one of its own. */
export async function keptOff(saves: Saves, { barred }: Server, { key }: BoardRef): Promise<string[]> {
  return isGlobal(key) ? readBans(saves) : barred;
}

/** With every name as it is, and nobody left out. */
export async function readEntries(saves: Saves, board: BoardRef): Promise<Entry[]> {
  const entries = (await saves.read(boardDocument(board.key))) ?? [];
  return entries.filter(({ round = 0 }) => round === board.round);
}

/** The board as it is shown in a server. Everything that shows a board reads it here. */
export async function readStandings(saves: Saves, server: Server, board: BoardRef): Promise<Entry[]> {
  const [entries, leftOut] = await Promise.all([readEntries(saves, board), keptOff(saves, server, board)]);
  return entries
    .filter(({ id }) => !leftOut.includes(id))
    .map((entry) => (server.hidden.includes(entry.id) ? { ...entry, name: aliasOf(entry.id) } : entry));
}
