import { Refusal } from "../../../core/refusal.ts";
import { numbers, places, regionOf, tools } from "../content.ts";
import type { Stand } from "../state.ts";
import { tooDear } from "./events.ts";
import { book, charge } from "./ledger.ts";
import { chooseStyle, costToMake } from "./making.ts";
import { localMoney, pricesOf, shopPrice } from "./prices.ts";
import { cupsForSale } from "./stock.ts";

export interface Ware {
  id: string;
  kind: "tool" | "recipe";
  emoji: string;
  price: number;
  /** The first day that it is on sale. */
  from: number;
}

/** What the stand does not own yet and could buy before its last day, cheapest first. */
export function waresFor(stand: Stand): Ware[] {
  const useful = Object.entries(tools).filter(([, tool]) => !(tool.counts && stand.kind === "shared"));
  const all = [
    ...useful.map(([id, tool]) => ({ ...tool, id, kind: "tool" as const })),
    ...Object.entries(regionOf(stand).recipes).map(([id, recipe]) => ({
      ...recipe,
      id,
      kind: "recipe" as const,
    })),
  ];
  return all
    .filter(({ id, from }) => !stand.owned.includes(id) && from <= (stand.days || Infinity))
    .map(({ id, kind, emoji, price, from }) => ({
      id,
      kind,
      emoji,
      from,
      price: shopPrice(stand, price * regionOf(stand).scale),
    }))
    .sort((one, other) => one.price - other.price);
}

export function wareOnSale(stand: Stand, id: string): Ware {
  const ware = waresFor(stand).find((candidate) => candidate.id === id && candidate.from <= stand.day);
  if (!ware) throw new Refusal("shop-not-on-sale");
  return ware;
}

export function buyWare(stand: Stand, { id, kind, price }: Ware): Stand {
  if (price > stand.cash) throw tooDear(stand, price);
  const owner = { ...charge(stand, "shop", price), owned: [...stand.owned, id] };
  return kind === "recipe" ? chooseStyle(owner, id) : owner;
}

/** Once a day, or the stand could shop at the cheapest place and sell at the dearest every morning. */
export function moveTo(stand: Stand, place: string): Stand {
  if (stand.kind === "shared" || !Object.hasOwn(places, place)) throw new Refusal("press-unknown");
  if (place === stand.place) return stand;
  if (stand.movedOn === stand.day) throw new Refusal("move-twice");
  return { ...stand, place, movedOn: stand.day };
}

/** Nothing to sell, and no way to a pitcher of its own recipe or of the opening one. */
export function isBroke(stand: Stand): boolean {
  if (cupsForSale(stand) > 0) return false;
  if (stand.batches.length > 0) return pricesOf(stand).cups > stand.cash;
  return [stand.recipe, regionOf(stand).opening].every(
    (recipe) => costToMake({ ...stand, recipe }, 1) > stand.cash,
  );
}

export function rescue(stand: Stand): Stand {
  const gift = localMoney(stand, numbers.rescue);
  const place = stand.kind === "shared" ? stand.place : "home";
  return { ...book(stand, "rescue", 1, gift), rescued: gift, place };
}

/** The rescue is paid back out of the score, so that going broke on purpose gains nothing. */
export function scoreOf({ cash, rescued }: Stand): number {
  return Math.max(0, cash - rescued);
}
