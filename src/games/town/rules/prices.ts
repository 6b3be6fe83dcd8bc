import { randomFor } from "../../../core/random.ts";
import { levelOf, numbers, placeOf, regionOf } from "../content.ts";
import { type Supply, supplies } from "../content-schemas.ts";
import type { Stand } from "../state.ts";
import { dealOn, effectsOn, forecastFor, productOf, seasonOn } from "./calendar.ts";

type Level = Pick<Stand, "region" | "difficulty">;

/** For each supply, the price of one pack. Most packs hold one. */
export type Prices = Record<Supply, number>;

/** Buying this many pitchers' worth a day gives half of the most that demand can add to a price. */
const halfPressure = 30;

export function stepOf(level: Level): number {
  return regionOf(level).priceSteps[level.difficulty];
}

export function toStep(level: Level, cents: number): number {
  return Math.round(cents / stepOf(level)) * stepOf(level);
}

/** Turns a sum from data/town, which is in US cents, into the region's money. */
export function localMoney(level: Level, usCents: number): number {
  return toStep(level, usCents * regionOf(level).scale);
}

/** On Impossible, no price in the shop is a round one. */
export function shopPrice(level: Level, cents: number): number {
  const step = stepOf(level);
  const price = Math.max(step, toStep(level, cents));
  return level.difficulty === "impossible" && price % (5 * step) === 0 ? price + step : price;
}

/** Glides between random points a few days apart. */
function driftOf({ seed, day }: Stand, supply: Supply): number {
  const { drift, daysPerDrift } = numbers.supplyPrices;
  const point = (index: number): number =>
    index === 0 ? 0 : 2 * randomFor(seed, index, supply, "drift").fraction() - 1;
  const along = (day - 1) / daysPerDrift;
  return 1 + drift * (point(Math.floor(along)) * (1 - (along % 1)) + point(Math.ceil(along)) * (along % 1));
}

/** Shops go by the forecast, so that a price never gives the real weather away. */
export function pricesOf(stand: Stand, isDealOn = true): Prices {
  const forecast = forecastFor(stand, stand.day);
  const effects = effectsOn(stand, forecast, false);
  const deal = isDealOn ? dealOn(stand, stand.day) : undefined;
  const priceOf = (supply: Supply): number => {
    const { cost, dearIn } = regionOf(stand).supplies[supply];
    const pressure = stand.pressure[supply];
    const factors = [
      levelOf(stand).costs,
      placeOf(stand).costs,
      dearIn[seasonOn(stand.day)] ?? 1,
      dearIn[forecast] ?? 1,
      driftOf(stand, supply),
      1 + (numbers.supplyPrices.pressure * pressure) / (pressure + halfPressure),
      ...effects.map((effect) => effect.costs?.[supply] ?? 1),
    ];
    const usual = shopPrice(
      stand,
      factors.reduce((price, factor) => price * factor, cost),
    );
    if (deal?.supply !== supply) return usual;
    // Rounding must not swallow a discount.
    return shopPrice(stand, Math.min(usual * (1 - deal.discount), usual - stepOf(stand)));
  };
  return Object.fromEntries(supplies.map((supply) => [supply, priceOf(supply)])) as Prices;
}

export function rentOf(stand: Stand): number {
  if (stand.kind === "shared") return 0;
  const effects = effectsOn(stand, forecastFor(stand, stand.day), false);
  return localMoney(stand, placeOf(stand).rent * productOf(effects, "rent"));
}
