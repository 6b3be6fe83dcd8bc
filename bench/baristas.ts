import { randomFor } from "../src/core/random.ts";
import { add, neededPart, newShop, nextDay, passTime, start } from "../src/games/coffee/rules.ts";
import type { Shop } from "../src/games/coffee/state.ts";

export interface Barista {
  secondsAPress: number;
  accuracy: number;
}

/** Plays until the shop closes. Each press takes from half to one and a half times the barista's usual time. */
export function playRun(seed: string, pace: Shop["pace"], { secondsAPress, accuracy }: Barista): Shop {
  const random = randomFor(seed, "barista");
  let now = 0;
  let shop = start(newShop(seed, pace), now);
  while (shop.phase !== "closed") {
    now += Math.round(1000 * secondsAPress * (0.5 + random.fraction()));
    shop = passTime({ ...nextDay(shop, shop.touchedAt), news: [] }, now);
    shop = add(shop, (random.fraction() < accuracy && neededPart(shop)) || "a slip");
  }
  return shop;
}
