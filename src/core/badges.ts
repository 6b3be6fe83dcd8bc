/** The names whose condition holds. data/badges.json lists them all. */
export function badgesAmong(conditions: Record<string, boolean>): string[] {
  return Object.keys(conditions).filter((badge) => conditions[badge]);
}
