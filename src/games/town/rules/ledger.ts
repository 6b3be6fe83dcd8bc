import { sum } from "../../../util/sum.ts";
import { numbers } from "../content.ts";
import type { Supply } from "../content-schemas.ts";
import type { Entry, Stand } from "../state.ts";
import { localMoney } from "./prices.ts";

/** Why cash changed, if not to buy a supply. */
export type Reason =
  | "sales"
  | "haggle"
  | "rent"
  | "shop"
  | "event"
  | "fee"
  | "rescue"
  | "order"
  | "penalty"
  | "leftovers"
  | "tips"
  | "perks"
  | "permit";

/** The only way that cash changes, so that the day's accounts always add up to it. */
export function book(stand: Stand, what: Reason | Supply, count: number, each: number): Stand {
  if (count === 0 || (each === 0 && what !== "sales")) return stand;
  const same = stand.ledger.find((entry) => entry.what === what && entry.each === each);
  const ledger = same
    ? stand.ledger.map((entry) => (entry === same ? { ...entry, count: entry.count + count } : entry))
    : [...stand.ledger, { what, count, each }];
  return { ...stand, cash: stand.cash + count * each, ledger };
}

/** Takes no more than the stand has: nobody goes into debt. */
export function charge(stand: Stand, what: Reason, cents: number): Stand {
  return book(stand, what, 1, -Math.min(cents, stand.cash));
}

export function feeOf(stand: Stand): number {
  return Math.min(stand.cash, localMoney(stand, numbers.mistakeFee));
}

export function totalOf(ledger: Entry[]): number {
  return sum(ledger.map(({ count, each }) => count * each));
}
