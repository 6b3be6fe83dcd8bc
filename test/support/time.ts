import { vi } from "vitest";
import { Seen } from "./player.ts";

export const [minute, day] = [60_000, 86_400_000];

/** Lets a test move the time that goes into interaction ids, which is the only clock that games read. */
export function clockOf(discord, start = Date.now()) {
  let offset = start - Date.now();
  discord.now = () => Date.now() + offset;
  return (milliseconds) => {
    offset += milliseconds;
  };
}

/** The second message that follows a reply. */
export async function followUpOf(seen) {
  await vi.waitUntil(() => seen.followUps.length > 0, { timeout: 10_000 });
  return new Seen(seen.followUps[0]);
}
