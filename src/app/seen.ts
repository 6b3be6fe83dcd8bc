import { z } from "zod";
import { timeOf } from "../core/snowflake.ts";

/**
 * The latest actions applied to a run. Anything at or below `floor` is older than those, and counts as seen.
 * Each id is followed by a space: one string is much quicker to read and save than a list of them.
 */
export const seenSchema = z.object({ floor: z.string(), ids: z.string(), count: z.int() });

export type Seen = z.infer<typeof seenSchema>;

export const nothingSeen: Seen = { floor: "0", ids: "", count: 0 };

const leastKept = 16;
const mostKept = 128;
/** Actions can arrive out of order by about this long. */
const keptForMs = 30_000;

export function hasSeen({ floor, ids }: Seen, id: string): boolean {
  return BigInt(id) <= BigInt(floor) || ids.startsWith(`${id} `) || ids.includes(` ${id} `);
}

export function see(seen: Seen, id: string): Seen {
  let { floor, ids, count } = seen;
  const expired = timeOf(id) - keptForMs;
  while (count >= leastKept) {
    const oldest = ids.slice(0, ids.indexOf(" "));
    if (count < mostKept && timeOf(oldest) >= expired) break;
    if (BigInt(oldest) > BigInt(floor)) floor = oldest;
    ids = ids.slice(oldest.length + 1);
    count--;
  }
  return { floor, ids: `${ids}${id} `, count: count + 1 };
}
