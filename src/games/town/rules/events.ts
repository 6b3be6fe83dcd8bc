import { Refusal } from "../../../core/refusal.ts";
import { type Effect, supplies } from "../content-schemas.ts";
import { perSupply, type Stand } from "../state.ts";
import { money } from "../words.ts";
import { eventOn } from "./calendar.ts";
import { book, charge, type Reason } from "./ledger.ts";
import { localMoney } from "./prices.ts";
import { held, store, take } from "./stock.ts";

export function withLoyalty(stand: Stand, loyalty: number): Stand {
  return { ...stand, loyalty: Math.round(Math.min(1, Math.max(0, loyalty)) * 1000) / 1000 };
}

/** The parts of an effect that happen once. The rest are read through `effectsOn`. */
export function happen(
  stand: Stand,
  { gift, loss, cash = 0, loyalty = 0 }: Effect,
  cause: Reason = "event",
): Stand {
  let next = withLoyalty(stand, stand.loyalty + loyalty);
  const lost = perSupply((supply) => Math.floor(held(stand, supply) * (loss?.[supply] ?? 0)));
  for (const supply of supplies) {
    next = take(next, supply, lost[supply]);
    next = store(next, supply, gift?.[supply] ?? 0);
  }
  const cents = localMoney(stand, Math.abs(cash));
  next = cash < 0 ? charge(next, cause, cents) : book(next, cause, 1, cents);
  if (!loss && cash >= 0) return next;
  const toll = { day: stand.day, paid: Math.max(0, stand.cash - next.cash), lost };
  // A day's surprise may still be on show after the night's event.
  return { ...next, tolls: [...(stand.tolls ?? []).slice(-1), toll] };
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
