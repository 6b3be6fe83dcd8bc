import { z } from "zod";
import { firstIdAt, timeOf } from "../../util/snowflake.ts";

/**
 * The ids of the latest actions applied to a run. They are most of a busy save, so each is kept as its gap
 * from the one before, in hexadecimal and followed by a space, from `floor` up to `last`.
 */
export const seenSchema = z.object({ floor: z.string(), gaps: z.string(), count: z.int(), last: z.string() });

export type Seen = z.infer<typeof seenSchema>;

export const nothingSeen: Seen = { floor: "0", gaps: "", count: 0, last: "0" };

const leastKept = 16;
/** More than one player may have waiting, so that a process that falls behind another loses none of them. */
const mostKept = 128;
/** Actions can arrive out of order by about this long. */
const keptForMs = 30_000;

const gapOf = (from: bigint, to: bigint): string => `${(to - from).toString(16)} `;

function idsIn({ floor, gaps }: Seen): bigint[] {
  let id = BigInt(floor);
  return gaps
    .split(" ")
    .slice(0, -1)
    .map((gap) => {
      id += BigInt(`0x${gap}`);
      return id;
    });
}

/** Older than all that are remembered, so it may have been applied. */
export function isForgotten({ floor }: Seen, id: string): boolean {
  return BigInt(id) <= BigInt(floor);
}

export function hasSeen(seen: Seen, id: string): boolean {
  return BigInt(id) <= BigInt(seen.last) && (isForgotten(seen, id) || idsIn(seen).includes(BigInt(id)));
}

function withId(seen: Seen, id: string): Pick<Seen, "gaps" | "last"> {
  const [last, added] = [BigInt(seen.last), BigInt(id)];
  if (added > last) return { gaps: seen.gaps + gapOf(last, added), last: id };
  const ids = [...idsIn(seen), added].sort((one, other) => Number(one - other));
  return {
    gaps: ids.map((next, index) => gapOf(ids[index - 1] ?? BigInt(seen.floor), next)).join(""),
    last: seen.last,
  };
}

export function see(seen: Seen, id: string): Seen {
  if (hasSeen(seen, id)) return seen;
  let { gaps, last } = withId(seen, id);
  let [floor, count] = [BigInt(seen.floor), seen.count + 1];
  const expired = BigInt(firstIdAt(timeOf(id) - keptForMs));
  for (; count > leastKept; count--) {
    const end = gaps.indexOf(" ");
    const oldest = floor + BigInt(`0x${gaps.slice(0, end)}`);
    if (count <= mostKept && oldest >= expired) break;
    [floor, gaps] = [oldest, gaps.slice(end + 1)];
  }
  return { floor: String(floor), gaps, count, last };
}
