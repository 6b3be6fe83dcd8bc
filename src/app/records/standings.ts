import type { Contest } from "../../core/results.ts";
import type { Saves } from "../saves.ts";
import type { Server } from "../servers/server.ts";
import { type Bests, boardDocument, boardKey, type Entry } from "./boards.ts";

/** One board, in one round. */
export interface BoardRef {
  key: string;
  round: number;
}

/** `round` is that of a contest that has rounds. */
export function boardOf(_server: Server, scope: string, contest: Contest, round?: number): BoardRef {
  return { key: boardKey(scope, contest.id, round), round: round ?? 0 };
}

export function bestOn({ key, round }: BoardRef, { bests, rounds }: Bests): number | undefined {
  return (rounds[key] ?? 0) === round ? bests[key] : undefined;
}

/** The board as it is shown in a server. Everything that shows a board reads it here. */
export async function readStandings(saves: Saves, _server: Server, board: BoardRef): Promise<Entry[]> {
  const entries = (await saves.read(boardDocument(board.key))) ?? [];
  return entries.filter(({ round = 0 }) => round === board.round);
}
