import type { Stand } from "../state.ts";

/** The first week brings these in, one a day. */
export const ideas = ["making", "price", "ice", "moving", "shop", "rival"] as const;

export type Idea = (typeof ideas)[number];

/** Any other town has them all from the start. */
export function hasMet({ kind, day }: Pick<Stand, "kind" | "day">, idea: Idea): boolean {
  return kind !== "guided" || day > ideas.indexOf(idea);
}

export function newIdea({ kind, day }: Stand): Idea | undefined {
  return kind === "guided" ? ideas[day - 1] : undefined;
}
