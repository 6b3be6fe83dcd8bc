import * as z from "zod";

export const streakSchema = z.object({
  /** The days that were played. A forgiven one keeps the streak, but adds nothing. */
  length: z.int().positive(),
  lastDate: z.int(),
  forgivenDate: z.int().optional(),
});

export type Streak = z.infer<typeof streakSchema>;

const daysBetweenPardons = 7;

export function streakAfter(streak: Streak | undefined, date: number): Streak {
  const fresh = { length: 1, lastDate: date };
  if (!streak) return fresh;
  const { length, lastDate, forgivenDate = -Infinity } = streak;
  const longer = { ...streak, length: length + 1, lastDate: date };
  if (date === lastDate + 1) return longer;
  const missed = date - 1;
  const isForgiven = missed === lastDate + 1 && missed - forgivenDate >= daysBetweenPardons;
  return isForgiven ? { ...longer, forgivenDate: missed } : fresh;
}
