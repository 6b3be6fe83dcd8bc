import { randomFor } from "../../../core/random.ts";
import { events, numbers, regionOf, toolsOf } from "../content.ts";
import {
  type Effect,
  type Season,
  type Supply,
  supplies,
  type TownEvent,
  type Weather,
  weathers,
} from "../content-schemas.ts";
import type { Stand } from "../state.ts";

// All of this follows from the seed and the day, so nothing that a player does changes their luck.

type Town = Pick<Stand, "seed" | "region">;

export function seasonOn(day: number): Season {
  const { seasons, daysInSeason } = numbers;
  return seasons[Math.floor((day - 1) / daysInSeason) % seasons.length] as Season;
}

export function weatherOn(town: Town, day: number): Weather {
  // A kind opening day.
  if (day === 1) return "sunny";
  const random = randomFor(town.seed, day, "weather");
  const repeats = random.fraction() < numbers.weatherRepeats && seasonOn(day) === seasonOn(day - 1);
  return repeats ? weatherOn(town, day - 1) : random.weighted(regionOf(town).climate[seasonOn(day)].weather);
}

/** A forecast may be off by one step, and more often the further ahead it looks. */
export function forecastFor(town: Town, day: number, daysAhead = 0): Weather {
  const weather = weatherOn(town, day);
  const random = randomFor(town.seed, day, "forecast");
  if (day === 1 || random.fraction() >= (numbers.forecastMisses[daysAhead] ?? 1)) return weather;
  const index = weathers.indexOf(weather);
  const chances = regionOf(town).climate[seasonOn(day)].weather;
  const neighbours = weathers.filter((other, place) => Math.abs(place - index) === 1 && chances[other] > 0);
  return neighbours.length > 0 ? random.pick(neighbours) : weather;
}

const eventList = Object.entries(events).map(([id, event]) => ({ id, ...event }));

/** Strides through a prime number of slots, some of them empty, so no event repeats within a cycle. */
export function eventOn({ seed, kind, place }: Stand, day: number): (TownEvent & { id: string }) | undefined {
  if (day === 1) return undefined;
  const slots = numbers.eventCycle;
  const random = randomFor(seed, Math.floor(day / slots), "events");
  const event = eventList[(random.whole(0, slots - 1) + day * random.whole(5, slots - 5)) % slots];
  if (!event || kind !== "shared") return event;
  // A shared market has one place, no rent and no rival of its own.
  const { rent, rivalAway, place: where = [place] } = event.effect;
  return rent === undefined && !rivalAway && where.includes(place) ? event : undefined;
}

export function dealOn({ seed }: Town, day: number): { supply: Supply; discount: number } | undefined {
  const random = randomFor(seed, day, "deal");
  if (day === 1 || random.fraction() >= numbers.deals.chance) return undefined;
  return { supply: random.pick(supplies), discount: random.pick(numbers.deals.discounts) };
}

/** The effects of tools and of today's event that hold at this stand. A surprise holds only once it is open. */
export function effectsOn(stand: Stand, weather: Weather, isOpen: boolean): Effect[] {
  const event = eventOn(stand, stand.day);
  const holds = event?.known === "offer" ? stand.offer === "taken" : event?.known !== "surprise" || isOpen;
  return [
    ...toolsOf(stand).flatMap((tool) => tool.effects),
    ...(event && holds ? [event.effect] : []),
  ].filter(
    (effect) => (effect.weather?.includes(weather) ?? true) && (effect.place?.includes(stand.place) ?? true),
  );
}

export function productOf(effects: Effect[], name: "crowd" | "pay" | "rent"): number {
  return effects.reduce((product, effect) => product * (effect[name] ?? 1), 1);
}
