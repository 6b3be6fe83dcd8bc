import * as z from "zod";
import type { Document } from "../../store/document.ts";
import { unique } from "../../util/unique.ts";
import type { Profile } from "./profile.ts";

export const placesKept = 100;
export const everywhere = "global";

const boardSchema = z.array(
  z.object({ id: z.string(), name: z.string(), score: z.int(), round: z.int().optional() }),
);

export type Entry = z.infer<typeof boardSchema>[number];

/** `scope` is a server's id, or `everywhere`. Rounds take two keys in turn, so that none is left behind. */
export function boardKey(scope: string, contestId: string, round?: number): string {
  return round === undefined ? `${scope}:${contestId}` : `${scope}:${contestId}:${round % 2}`;
}

export function scopeOfBoard(key: string): string {
  return key.split(":")[0] ?? "";
}

export function contestOfBoard(key: string): string {
  return key.split(":")[1] ?? "";
}

export function isGlobal(key: string): boolean {
  return key.startsWith(`${everywhere}:`);
}

/** Profiles and debts both hold scores in this way. Where a board has never started afresh, its round is 0. */
export type Bests = Pick<Profile, "bests" | "rounds">;

/** Any score of a later round beats an earlier round's. */
export function isBetter(key: string, score: number, round: number, { bests, rounds }: Bests): boolean {
  const held = rounds[key] ?? 0;
  return score > 0 && (round === held ? score > (bests[key] ?? 0) : round > held);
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

/** The board as these players' profiles would have it. Of equal scores, the earlier stays ahead. A new round clears it. */
export function boardWith(key: string, board: Entry[], profiles: Map<string, Profile | undefined>): Entry[] {
  let entries = board;
  for (const [id, profile] of profiles) {
    const [old, score] = [entries.find((entry) => entry.id === id), scoreOn(key, profile)];
    const [name, round] = [profile?.name ?? old?.name ?? "", profile?.rounds[key]];
    const others = entries.filter((entry) => entry !== old);
    if (score === undefined) entries = others;
    else if (old && old.round === round && old.score >= score)
      entries = entries.with(entries.indexOf(old), { ...old, name });
    else entries = [...others, { ...old, id, name, score, ...(round && { round }) }];
  }
  const latest = Math.max(...entries.map(({ round = 0 }) => round));
  return entries
    .filter(({ round = 0 }) => round === latest)
    .toSorted((one, other) => other.score - one.score)
    .slice(0, placesKept);
}
