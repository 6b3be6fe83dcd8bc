import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import type { Store } from "../../store/store.ts";
import { newSnowflake } from "../../util/snowflake.ts";

export interface LocalPlayer {
  id: string;
  name: string;
}

const longestName = 32;
const mostPlayers = 200;
const roster = { key: "local:roster", schema: z.array(z.object({ id: z.string(), name: z.string() })) };
const soon = (): number => Date.now() + 2000;

export async function localPlayers(store: Store): Promise<LocalPlayer[]> {
  return (await store.read(roster, soon())) ?? [];
}

/** The players, of whom there is always one. */
export function openRoster(store: Store, firstName: string): Promise<LocalPlayer[]> {
  const first = [{ id: "1", name: firstName }];
  return store.update(
    roster,
    (players) => (players ? { result: players } : { save: first, result: first }),
    soon(),
  );
}

export function addPlayer(store: Store, typed: string): Promise<LocalPlayer> {
  const player = { id: newSnowflake(), name: typed.replace(/[\s\p{Cc}]+/gu, " ").trim() };
  return store.update(
    roster,
    (players = []) => {
      if (!player.name || player.name.length > longestName)
        throw new Refusal("player-name-rule", { limit: longestName });
      if (players.some(({ name }) => name.toLowerCase() === player.name.toLowerCase()))
        throw new Refusal("player-name-taken");
      if (players.length >= mostPlayers) throw new Refusal("player-limit", { limit: mostPlayers });
      return { save: [...players, player], result: player };
    },
    soon(),
  );
}
