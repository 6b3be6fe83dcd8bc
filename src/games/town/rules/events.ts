import { Refusal } from "../../../core/refusal.ts";
import { type Effect, supplies } from "../content-schemas.ts";
import type { Stand } from "../state.ts";
import { money } from "../words.ts";
import { eventOn } from "./calendar.ts";
import { book, charge } from "./ledger.ts";
import { localMoney } from "./prices.ts";
import { held, store, take } from "./stock.ts";

export function withLoyalty(stand: Stand, loyalty: number): Stand {
  return { ...stand, loyalty: Math.round(Math.min(1, Math.max(0, loyalty)) * 1000) / 1000 };
}

/** The parts of an effect that happen once. The rest are read through `effectsOn`. */
export function happen(stand: Stand, { gift, loss, cash = 0, loyalty = 0 }: Effect): Stand {
  let next = withLoyalty(stand, stand.loyalty + loyalty);
  for (const supply of supplies) {
    next = take(next, supply, Math.floor(held(next, supply) * (loss?.[supply] ?? 0)));
    next = store(next, supply, gift?.[supply] ?? 0);
  }
  const cents = localMoney(stand, Math.abs(cash));
  return cash < 0 ? charge(next, "event", cents) : book(next, "event", 1, cents);
}

export function openOffer(stand: Stand): { cost: number; effect: Effect } | undefined {
  const event = eventOn(stand, stand.day);
  if (event?.known !== "offer" || stand.offer !== "open") return undefined;
  return { cost: localMoney(stand, event.cost), effect: event.effect };
}

export function answerOffer(stand: Stand, accepts: boolean): Stand {
  const offer = openOffer(stand);
  if (!offer) return stand;
  if (!accepts) return { ...stand, offer: "declined" };
  if (offer.cost > stand.cash) throw tooDear(stand, offer.cost);
  return happen({ ...charge(stand, "event", offer.cost), offer: "taken" }, offer.effect);
}

export function tooDear(stand: Stand, cost: number): Refusal {
  return new Refusal("shop-too-dear", { cost: money(stand, cost), missing: money(stand, cost - stand.cash) });
}
