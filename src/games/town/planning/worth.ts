import { numbers, places, regionOf } from "../content.ts";
import { type Weather, weathers } from "../content-schemas.ts";
import { seasonOn, seasonsBefore } from "../rules/almanac.ts";
import { mixFor, stylesOf } from "../rules/recipes.ts";
import type { Stand } from "../state.ts";
import { reckonAt, usualOutlook } from "./reckoning.ts";

/** How far ahead an endless run is reckoned. */
const endlessHorizon = 14;

export function daysLeft({ day, days }: Stand): number {
  return days > 0 ? days - day + 1 : endlessHorizon;
}

type SetUp = Pick<Stand, "style" | "recipe" | "place" | "movedOn">;

/** Each place that the stand could go to, with each of its recipes, and the ice right for the weather. */
export function setUps(stand: Stand, weather: Weather, canMove: boolean): SetUp[] {
  const { recipes, idealIce } = regionOf(stand);
  return stylesOf(stand).flatMap((style) => {
    const mix = mixFor(stand, style);
    const recipe = recipes[style]?.setsIce ? mix : { ...mix, ice: idealIce[weather] };
    return (canMove ? Object.keys(places) : [stand.place]).map((place) => ({
      style,
      recipe,
      place,
      movedOn: place === stand.place ? stand.movedOn : stand.day,
    }));
  });
}

/** The mean profit of a day in the season that `day` is in, at the best place and recipe for each weather. */
function usualProfit(stand: Stand, day: number): number {
  const chances = regionOf(stand).climate[seasonOn(day)].weather;
  const then = { ...stand, day, batches: [], iceFollowsForecast: false };
  // One copy is changed for each trial, since making a copy is the dearest part.
  const trial = { ...then };
  let [profit, total] = [0, 0];
  for (const weather of weathers.filter((possible) => chances[possible] > 0)) {
    const profits = setUps(then, weather, stand.kind !== "shared" || stand.roams === true).map(
      (setUp) => reckonAt(Object.assign(trial, setUp), usualOutlook(trial, weather)).profit,
    );
    profit += chances[weather] * Math.max(...profits);
    total += chances[weather];
  }
  return profit / total;
}

/** What the days that are left would bring in. */
export function profitAhead(stand: Stand): number {
  const end = stand.day + daysLeft(stand);
  let profit = 0;
  for (let day = stand.day; day < end; ) {
    const next = Math.min(end, (seasonsBefore(day) + 1) * numbers.daysInSeason + 1);
    profit += (next - day) * usualProfit(stand, day);
    day = next;
  }
  return profit;
}

/** About what each ware would earn in the days that are left. */
export function earningsAhead(stand: Stand, ids: string[]): number[] {
  const without = ids.length > 0 ? profitAhead(stand) : 0;
  return ids.map((id) => profitAhead({ ...stand, owned: [...stand.owned, id] }) - without);
}
