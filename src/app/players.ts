import { z } from "zod";
import type { Document } from "../store/store.ts";

const playerSchema = z.object({
  /** The run that the five commands act on. */
  active: z.string(),
  /** The action that chose it. An older action was meant for another stand. */
  activeSince: z.string(),
});

export type Player = z.infer<typeof playerSchema>;

export function playerDocument(id: string): Document<Player> {
  return { key: `player:${id}`, schema: playerSchema };
}

export function newPlayer(id: string): Player {
  return { active: `classic:${id}`, activeSince: "0" };
}
