import { z } from "zod";
import type { Document } from "../../store/store.ts";
import type { Visit } from "../turn.ts";

export const placesKept = 100;
export const everywhere = "global";

const boardSchema = z.array(z.object({ id: z.string(), name: z.string(), score: z.int() }));

export type Entry = z.infer<typeof boardSchema>[number];

/** `scope` is a server's id, or `everywhere`. */
export function boardKey(scope: string, board: string): string {
  return `${scope}:${board}`;
}

export function isGlobal(key: string): boolean {
  return key.startsWith(`${everywhere}:`);
}

export function boardDocument(key: string): Document<Entry[]> {
  return { key: `board:${key}`, schema: boardSchema };
}

/** Keeps each player's best, so entering a score twice is harmless. Of equal scores, the earlier stays ahead. */
export function enter(visit: Visit, key: string, entries: Entry[]): Promise<void> {
  return visit.update(boardDocument(key), (board = []) => {
    const better = entries.filter(
      ({ id, score }) => !board.some((old) => old.id === id && old.score >= score),
    );
    const next = [...board.filter((old) => !better.some(({ id }) => id === old.id)), ...better]
      .sort((one, other) => other.score - one.score)
      .slice(0, placesKept);
    return { save: next.some((entry) => better.includes(entry)) ? next : undefined, result: undefined };
  });
}

export function withdraw(visit: Visit, key: string): Promise<void> {
  return visit.update(boardDocument(key), (board = []) => {
    const rest = board.filter(({ id }) => id !== visit.input.person.id);
    return { save: rest.length < board.length ? rest : undefined, result: undefined };
  });
}
