import { z } from "zod";
import { firstIdAt, timeOf } from "../core/snowflake.ts";

/**
 * The latest actions applied to a run, in order. Anything at or below `floor` is older than those, and counts
 * as seen. One string is much quicker to read and save than a list.
 */
export const seenSchema = z.object({ floor: z.string(), ids: z.string() });

export type Seen = z.infer<typeof seenSchema>;

export const nothingSeen: Seen = { floor: "", ids: "" };

const leastKept = 16;
/** More than one player may have waiting, so that a process that falls behind another loses none of them. */
const mostKept = 128;
/** Actions can arrive out of order by about this long. */
const keptForMs = 30_000;

/** Marks are all this wide, so they sort as their ids do. */
const width = 14;
const markOf = (id: string): string =>
  ` ${BigInt(id)
    .toString(36)
    .padStart(width - 1, "0")}`;

export function hasSeen({ floor, ids }: Seen, id: string): boolean {
  const mark = markOf(id);
  return mark <= floor || (mark <= ids.slice(-width) && ids.includes(mark));
}

export function see({ floor, ids }: Seen, id: string): Seen {
  const [mark, expired] = [markOf(id), markOf(firstIdAt(timeOf(id) - keptForMs))];
  let place = ids.length;
  while (place > 0 && ids.slice(place - width, place) > mark) place -= width;
  const all = ids.slice(0, place) + mark + ids.slice(place);
  let start = Math.max(0, all.length - mostKept * width);
  while (all.length - start > leastKept * width && all.slice(start, start + width) < expired) start += width;
  return { floor: start > 0 ? all.slice(start - width, start) : floor, ids: all.slice(start) };
}
