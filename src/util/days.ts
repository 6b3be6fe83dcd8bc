export const hourMs = 3_600_000;
export const dayMs = 24 * hourMs;

/** Days since 1970, by UTC. */
export function dateAt(time: number): number {
  return Math.floor(time / dayMs);
}

/** Weeks begin on Monday, and 1970 began on a Thursday. */
export function weekOf(date: number): number {
  return Math.floor((date + 3) / 7);
}
