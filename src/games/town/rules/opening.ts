import { numbers, regionOf } from "../content.ts";
import { neverCounts, ownStyle, perSupply, type Stand, type Terms } from "../state.ts";
import { drawFor } from "./draw.ts";
import { localMoney } from "./prices.ts";
import { setIceToFollow } from "./recipes.ts";

/** Where a duel is held, and a stand on the street opens. */
export const sharedPlace = "park";

export function openStand(terms: Terms): Stand {
  const { opening } = regionOf(terms);
  const stand: Stand = {
    ...terms,
    day: 1,
    phase: "morning",
    cash: localMoney(terms, numbers.startingCash),
    place: terms.kind === "shared" ? sharedPlace : "home",
    movedOn: 0,
    price: localMoney(terms, numbers.startingPrice),
    stock: perSupply((supply) => (supply === "cups" ? [[1, numbers.startingCups]] : [])),
    pressure: perSupply(() => 0),
    style: ownStyle,
    recipe: opening,
    ownRecipe: opening,
    batches: [],
    owned: [],
    loyalty: numbers.loyalty.start,
    rivalPrice: localMoney(terms, numbers.rival.price),
    rescued: 0,
    offer: "open",
    ledger: [],
    justSold: false,
    visitors: [],
    tray: {},
    perished: {},
    tidyCounts: 0,
    haggled: 0,
    history: [],
    draw: drawFor(terms),
    ...(neverCounts(terms) && { skipsCounting: true }),
  };
  // The daily is meant to be quick.
  return terms.kind === "daily" ? setIceToFollow(stand, true) : stand;
}
