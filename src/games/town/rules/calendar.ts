import { sum } from "../../../util/sum.ts";
import { numbers, perks, regionOf } from "../content.ts";
import { type Weather, weathers } from "../content-schemas.ts";
import type { Stand } from "../state.ts";
import { type Almanac, almanacOf, neighboursOf, seasonOn } from "./almanac.ts";

// The almanac, as it holds for one stand. The first week has set weather to begin with, and no news or deals.

export function weatherOn(stand: Stand, day: number): Weather {
  const set = stand.kind === "guided" ? numbers.firstWeek.weather[day - 1] : undefined;
  return set ?? almanacOf(stand, day).weather;
}

function isForecastSure({ kind, perks: taken }: Stand): boolean {
  return kind === "guided" || (taken?.some((id) => perks[id]?.gain.sureForecast) ?? false);
}

export function forecastFor(stand: Stand, day: number, daysAhead = 0): Weather {
  return isForecastSure(stand)
    ? weatherOn(stand, day)
    : (almanacOf(stand, day).forecasts[daysAhead] as Weather);
}

/** How likely each weather is today, to someone who has read the forecast and knows the season. */
export function chancesToday(stand: Stand): [Weather, number][] {
  const { day } = stand;
  const forecast = forecastFor(stand, day);
  if (day === 1 || isForecastSure(stand)) return [[forecast, 1]];
  const [misses, climate] = [numbers.forecastMisses[0] ?? 0, regionOf(stand).climate[seasonOn(day)].weather];
  const weights = weathers.map((weather): [Weather, number] => {
    const mistakenFor = neighboursOf(stand, day, weather);
    const wrongly = mistakenFor.includes(forecast) ? misses / mistakenFor.length : 0;
    return [weather, climate[weather] * (weather === forecast ? 1 - misses : wrongly)];
  });
  const total = sum(weights.map(([, weight]) => weight));
  return weights.flatMap(([weather, weight]) => (weight > 0 ? [[weather, weight / total]] : []));
}

export function eventOn(stand: Stand, day: number): Almanac["event"] {
  const { kind, place, roams } = stand;
  const event = kind === "guided" ? undefined : almanacOf(stand, day).event;
  if (!event || kind !== "shared") return event;
  // A shared market has no rent and no rival of its own, and a duel has one place.
  const { rent, rivalAway, place: where = [place] } = event.effect;
  return rent === undefined && !rivalAway && (roams || where.includes(place)) ? event : undefined;
}

export function dealOn(stand: Stand, day: number): Almanac["deal"] {
  return stand.kind === "guided" ? undefined : almanacOf(stand, day).deal;
}
