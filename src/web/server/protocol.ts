import { z } from "zod";
import type { LocalPlayer } from "../../app/records/roster.ts";
import type { Definition } from "../../discord/definitions.ts";

// What the page and its server say to each other.

const values = z.record(z.string(), z.string());

export const interactionSchema = z.object({
  player: z.string(),
  locale: z.string(),
  source: z.enum(["public", "private"]).optional(),
  request: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("command"), name: z.string(), values }),
    z.object({ kind: z.literal("suggest"), name: z.string(), values, field: z.string() }),
    z.object({ kind: z.literal("press"), customId: z.string(), values: values.optional() }),
  ]),
});

export type Interaction = z.infer<typeof interactionSchema>;

export interface Setup {
  locale: string;
  languages: { locale: string; name: string }[];
  commands: Definition[];
  players: LocalPlayer[];
  words: Record<string, string>;
}
