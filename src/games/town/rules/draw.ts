import { type Random, randomFor } from "../../../core/random.ts";
import { numbers, regionOf, rivals, tools } from "../content.ts";
import type { Stand, Terms } from "../state.ts";

/** One from each stretch of the calendar, so that every run has something new early and late. */
function spreadOut(wares: [id: string, ware: { from: number }][], count: number, random: Random): string[] {
  const ids = wares.toSorted(([, one], [, other]) => one.from - other.from).map(([id]) => id);
  const edge = (stretch: number): number => Math.round((stretch * ids.length) / count);
  return Array.from({ length: count }, (_, stretch) =>
    random.pick(ids.slice(edge(stretch), edge(stretch + 1))),
  );
}

function shelfFor(terms: Terms): string[] {
  const { always, toolsDrawn, recipesDrawn, endlessFrom } = numbers.shop;
  const random = randomFor(terms.seed, "shelf");
  const recipes = Object.entries(regionOf(terms).recipes);
  const others = Object.entries(tools).filter(([id]) => !always.includes(id));
  return [
    ...always,
    ...spreadOut(
      others.filter(([, { from }]) => from < endlessFrom),
      toolsDrawn,
      random,
    ),
    ...others.filter(([, { from }]) => from >= endlessFrom).map(([id]) => id),
    ...recipes.slice(0, 1).map(([id]) => id),
    ...spreadOut(recipes.slice(1), Math.min(recipesDrawn, recipes.length - 1), random),
  ];
}

export function drawFor(terms: Terms): Stand["draw"] {
  if (terms.kind === "shared") return undefined;
  if (terms.kind === "guided") return { shelf: numbers.firstWeek.shelf, rivals: [numbers.firstWeek.rival] };
  return { shelf: shelfFor(terms), rivals: randomFor(terms.seed, "rivals").shuffled(Object.keys(rivals)) };
}

export function shelfOf(stand: Stand): string[] {
  const { usualTools, usualRecipes } = numbers.shop;
  return stand.draw?.shelf ?? [...usualTools, ...Object.keys(regionOf(stand).recipes).slice(0, usualRecipes)];
}

/** Whether this town offers perks and orders. */
export function hasOffers({ draw, kind }: Stand): boolean {
  return draw !== undefined && kind !== "guided";
}
