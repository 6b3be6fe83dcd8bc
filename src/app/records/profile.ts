import { z } from "zod";
import type { Document } from "../../store/store.ts";

const settingsSchema = z.object({
  language: z.string().optional(),
  standName: z.string().optional(),
  privateReplies: z.boolean().optional(),
  offGlobalBoards: z.boolean().optional(),
});

const playerSchema = z.object({
  /** The run that the five commands act on. */
  active: z.string(),
  /** The action that chose it. An older action was meant for another stand. */
  activeSince: z.string(),
  /** The solo stand to go back to on leaving a shared game. */
  home: z.string(),
  /** The shared games that the player has a seat in, oldest first. */
  shared: z.array(z.string()),
  settings: settingsSchema,
  /** The action that last changed them, so that a replay cannot change them back. */
  settingsSince: z.string(),
  /** By scope and board. These are also all the boards that the player may be on. */
  bests: z.record(z.string(), z.int()),
  badges: z.array(z.string()),
});

export type Player = z.infer<typeof playerSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export function playerDocument(id: string): Document<Player> {
  return { key: `player:${id}`, schema: playerSchema };
}

export function newPlayer(id: string): Player {
  const home = `classic:${id}`;
  return {
    active: home,
    activeSince: "0",
    home,
    shared: [],
    settings: {},
    settingsSince: "0",
    bests: {},
    badges: [],
  };
}
