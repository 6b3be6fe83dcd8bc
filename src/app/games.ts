import type { Game } from "../core/game.ts";
import { classic } from "../games/classic/game.ts";
import { coffee } from "../games/coffee/game.ts";
import { lesson } from "../games/lesson/game.ts";
import { town } from "../games/town/game.ts";
import { coop } from "../games/town/together/coop/game.ts";
import { duel } from "../games/town/together/duel/game.ts";
import { street } from "../games/town/together/street/game.ts";

export const games: Game<unknown>[] = [classic, town, coffee, duel, street, coop, lesson];

/** A run's id is its game's, a colon, and its owner's, its server's or that of the action that opened it. */
export function gameOf(run: string): Game<unknown> | undefined {
  return games.find((game) => run.startsWith(`${game.id}:`));
}
