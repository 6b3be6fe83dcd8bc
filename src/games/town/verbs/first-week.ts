import type { Outcome } from "../../../core/game.ts";
import { type Idea, newIdea } from "../rules/first-week.ts";
import type { Stand } from "../state.ts";
import { awake } from "./morning.ts";

const verbsThatTry: Record<Idea, string[]> = {
  making: [],
  price: ["price", "charge"],
  ice: ["autoIce", "recipe"],
  moving: ["move"],
  shop: ["shop"],
  rival: ["price", "charge"],
};

/** Even a look at the map or the shop counts, so that the blue button moves on. */
export function withIdeaTried(stand: Stand, verb: string, outcome: Outcome<Stand>): Outcome<Stand> {
  const idea = newIdea(stand);
  if (!idea || !verbsThatTry[idea].includes(verb)) return outcome;
  return { ...outcome, state: { ...(outcome.state ?? awake(stand)), triedOn: stand.day } };
}
