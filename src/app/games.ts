import type { Game } from "../core/game.ts";
import { classic } from "../games/classic/game.ts";
import { coffee } from "../games/coffee/game.ts";
import { town } from "../games/town/game.ts";

export const games: Game<unknown>[] = [classic, town, coffee];

/** A run's id is its game's, a colon, and its owner's. */
export function gameOf(run: string): Game<unknown> | undefined {
  return games.find((game) => run.startsWith(`${game.id}:`));
}
