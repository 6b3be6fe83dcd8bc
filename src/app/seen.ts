import { z } from "zod";
import { timeOf } from "../core/snowflake.ts";

/** The latest actions applied to a run. Anything at or below `floor` is older than those, and counts as seen. */
export const seenSchema = z.object({ floor: z.string(), ids: z.array(z.string()) });

export type Seen = z.infer<typeof seenSchema>;

export const nothingSeen: Seen = { floor: "0", ids: [] };

const leastKept = 16;
const mostKept = 128;
/** Actions can arrive out of order by about this long. */
const keptForMs = 30_000;

export function hasSeen({ floor, ids }: Seen, id: string): boolean {
  return BigInt(id) <= BigInt(floor) || ids.includes(id);
}

export function see(seen: Seen, id: string): Seen {
  const ids = [...seen.ids, id];
  const expired = timeOf(id) - keptForMs;
  let floor = BigInt(seen.floor);
  while (ids.length > mostKept || (ids.length > leastKept && timeOf(ids[0] as string) < expired)) {
    const dropped = BigInt(ids.shift() as string);
    if (dropped > floor) floor = dropped;
  }
  return { floor: String(floor), ids };
}
