import * as z from "zod";
import type { Document } from "../../store/document.ts";
import { unique } from "../../util/unique.ts";
import type { Profile } from "./profile.ts";

export const placesKept = 100;
export const everywhere = "global";

const boardSchema = z.array(z.object({ id: z.string(), name: z.string(), score: z.int() }));

export type Entry = z.infer<typeof boardSchema>[number];

/** `scope` is a server's id, or `everywhere`. */
export function boardKey(scope: string, contestId: string): string {
  return `${scope}:${contestId}`;
}

export function contestOfBoard(key: string): string {
  return key.slice(key.indexOf(":") + 1);
}

export function isGlobal(key: string): boolean {
  return key === boardKey(everywhere, contestOfBoard(key));
}

export function boardDocument(key: string): Document<Entry[]> {
  return { key: `board:${key}`, schema: boardSchema };
}

/** The score that a board should show for this player, if any. */
export function scoreOn(key: string, profile: Profile | undefined): number | undefined {
  return profile?.settings.offGlobalBoards && isGlobal(key) ? undefined : profile?.bests[key];
}

/** Marks boards as behind the profile. */
export function withUnposted(profile: Profile, keys: string[]): Profile {
  return { ...profile, unposted: unique(profile.unposted, keys) };
}

/** The board as these players' profiles would have it. Of equal scores, the earlier stays ahead. */
export function boardWith(key: string, board: Entry[], profiles: Map<string, Profile | undefined>): Entry[] {
  let entries = board;
  for (const [id, profile] of profiles) {
    const [old, score] = [entries.find((entry) => entry.id === id), scoreOn(key, profile)];
    const name = profile?.name ?? old?.name ?? "";
    const others = entries.filter((entry) => entry !== old);
    if (score === undefined) entries = others;
    else if (old && old.score >= score) entries = entries.with(entries.indexOf(old), { ...old, name });
    else entries = [...others, { ...old, id, name, score }];
  }
  return entries.toSorted((one, other) => other.score - one.score).slice(0, placesKept);
}
