import { randomFor } from "../../../core/random.ts";
import { sum } from "../../../util/sum.ts";
import { numbers, placeOf, regionOf, tools } from "../content.ts";
import type { Group, Weather } from "../content-schemas.ts";
import type { Stand } from "../state.ts";
import { effectsOn, forecastFor, productOf, seasonOn } from "./calendar.ts";
import type { Stall } from "./market.ts";
import { cupsForSale } from "./stock.ts";
import { appealTo, idealsFor } from "./taste.ts";

export function perGroup(makeFor: (group: Group) => number): Record<Group, number> {
  return { children: makeFor("children"), adults: makeFor("adults"), tourists: makeFor("tourists") };
}

/** Each tool adds its points and each recipe one, with diminishing returns. Nothing is ever sold back. */
export function advertisingOf({ owned }: Stand): number {
  const { most, pointsToSaturate } = numbers.advertising;
  return 1 + most * (1 - Math.exp(-sum(owned.map((id) => tools[id]?.advertising ?? 1)) / pointsToSaturate));
}

/** Everyone who is about, before any stand draws them in. */
export function baseCrowd(stand: Stand, weather: Weather): number {
  const { crowd, weather: turnout } = placeOf(stand);
  return crowd * turnout[weather] * regionOf(stand).climate[seasonOn(stand.day)].crowd;
}

/** What a player is told to expect. It leaves out advertising and loyalty, which stay hidden. */
export function expectedCrowd(stand: Stand): number {
  const forecast = forecastFor(stand, stand.day);
  const crowd = baseCrowd(stand, forecast) * productOf(effectsOn(stand, forecast, false), "crowd");
  return Math.max(5, 5 * Math.round(crowd / 5));
}

export function crowdLuck({ seed, day }: Stand): number {
  return 0.85 + 0.3 * randomFor(seed, day, "crowd").fraction();
}

export function stallOf(stand: Stand, weather: Weather, isOpen: boolean): Stall {
  const effects = effectsOn(stand, weather, isOpen);
  const ideals = idealsFor(stand, weather, effects);
  const { leastCrowd, extraCrowd } = numbers.loyalty;
  const spending = regionOf(stand).scale * numbers.heat[weather] * productOf(effects, "pay");
  return {
    price: stand.price,
    cups: cupsForSale(stand),
    pull: advertisingOf(stand) * (leastCrowd + extraCrowd * stand.loyalty) * productOf(effects, "crowd"),
    loyalty: stand.loyalty,
    budget: perGroup((group) => numbers.budgets[group] * spending),
    appeal: perGroup((group) => appealTo(stand, group, weather, ideals[group])),
  };
}
