import { Refusal } from "../../../core/refusal.ts";
import { sum } from "../../../util/sum.ts";
import { numbers, regionOf, toolsOf } from "../content.ts";
import { ingredients, type Mix, type Supply, supplies } from "../content-schemas.ts";
import { ownStyle, perSupply, type Stand } from "../state.ts";
import { listOf, money, nameOf } from "../words.ts";
import { buy, costOf, type Order } from "./buying.ts";
import { localMoney, type Prices, pricesOf, stepOf } from "./prices.ts";
import { cupsMade, held, pitchersOf, take } from "./stock.ts";

const isSameMix = (one: Mix, other: Mix): boolean => ingredients.every((name) => one[name] === other[name]);

/** A bought recipe stays itself if only its ice changes. Any other change makes it the player's own. */
export function setRecipe(stand: Stand, recipe: Mix): Stand {
  for (const ingredient of ingredients) {
    const [least, most] = [ingredient === "water" ? 1 : 0, numbers.mostInRecipe];
    if (recipe[ingredient] < least || recipe[ingredient] > most) {
      throw new Refusal("recipe-out-of-range", { name: nameOf(stand, ingredient), least, most });
    }
  }
  const bought = regionOf(stand).recipes[stand.style];
  const keepsStyle =
    bought && isSameMix(bought.setsIce ? recipe : { ...recipe, ice: bought.mix.ice }, bought.mix);
  return keepsStyle ? { ...stand, recipe } : { ...stand, recipe, ownRecipe: recipe, style: ownStyle };
}

export function stylesOf(stand: Stand): string[] {
  return [ownStyle, ...Object.keys(regionOf(stand).recipes).filter((id) => stand.owned.includes(id))];
}

export function chooseStyle(stand: Stand, style: string): Stand {
  return { ...stand, style, recipe: regionOf(stand).recipes[style]?.mix ?? stand.ownRecipe };
}

export function setPrice(stand: Stand, price: number): Stand {
  const [step, most] = [stepOf(stand), localMoney(stand, numbers.highestPrice)];
  if (price > most) throw new Refusal("price-too-high", { least: money(stand, 0), most: money(stand, most) });
  const below = price - (price % step);
  if (below === price) return { ...stand, price };
  throw new Refusal("price-off-step", {
    step: money(stand, step),
    below: money(stand, below),
    above: money(stand, below + step),
  });
}

/** Cups are used at the counter, not in the pitcher. */
export function usedBy(stand: Stand, pitchers: number): Order {
  const fruitShare = Math.min(1, ...toolsOf(stand).map((tool) => tool.fruitShare));
  return perSupply((supply) =>
    supply === "cups"
      ? 0
      : Math.ceil(stand.recipe[supply] * pitchers * (supply === "fruit" ? fruitShare : 1)),
  );
}

export function perPitcher(stand: Stand, supply: Supply): number {
  // Two at a time, since a juicer halves an odd number.
  return supply === "cups" ? regionOf(stand).cupsPerPitcher : usedBy(stand, 2)[supply] / 2;
}

function shortfall(stand: Stand, needed: Order): Order {
  return perSupply((supply) => Math.max(0, needed[supply] - held(stand, supply)));
}

/** Plain water needs no supplies, so something else must limit it. */
const mostPitchers = 1000;

export function makeable(stand: Stand): number {
  const batch = usedBy(stand, mostPitchers);
  const limits = supplies
    .filter((supply) => batch[supply] > 0)
    .map((supply) => (held(stand, supply) * mostPitchers) / batch[supply]);
  return Math.floor(Math.min(mostPitchers, ...limits));
}

export function make(stand: Stand, pitchers: number): Stand {
  if (pitchers > mostPitchers) throw new Refusal("amount-too-large", { limit: mostPitchers });
  const used = usedBy(stand, pitchers);
  if (pitchers > makeable(stand)) {
    throw new Refusal("make-short", {
      pitchers,
      short: listOf(stand, shortfall(stand, used)),
      possible: makeable(stand),
    });
  }
  const { style, recipe: mix } = stand;
  const same = stand.batches.find((batch) => batch.style === style && isSameMix(batch.mix, mix));
  if (!same && stand.batches.length >= numbers.mostMixes)
    throw new Refusal("make-too-many-mixes", { most: numbers.mostMixes });
  const batches = [
    ...stand.batches.filter((batch) => batch !== same),
    { style, mix, pitchers: pitchers + (same?.pitchers ?? 0) },
  ];
  return supplies.reduce((next, supply) => take(next, supply, used[supply]), { ...stand, batches });
}

/** What must be bought to make so many more pitchers, and to serve all that is made. */
export function shoppingFor(stand: Stand, pitchers: number): Order {
  const cups = cupsMade(stand) + pitchers * regionOf(stand).cupsPerPitcher;
  return shortfall(stand, { ...usedBy(stand, pitchers), cups });
}

export function costToMake(stand: Stand, pitchers: number, prices: Prices = pricesOf(stand)): number {
  return costOf(stand, shoppingFor(stand, pitchers), prices);
}

/** What a pitcher's supplies and cups are worth at today's prices, as if packs could be split. */
export function pitcherCost(stand: Stand, prices: Prices = pricesOf(stand)): number {
  const sizes = regionOf(stand).supplies;
  return Math.round(
    sum(supplies.map((supply) => (perPitcher(stand, supply) * prices[supply]) / sizes[supply].pack)),
  );
}

/** Pitchers that the cooler kept overnight do not count. */
export function hasMadeToday(stand: Stand): boolean {
  return cupsMade(stand) > (stand.sale?.leftOver ?? 0) - (stand.history.at(-1)?.wasted ?? 0);
}

export function pitchersToRepeat(stand: Stand): number {
  return hasMadeToday(stand) ? 0 : Math.max(0, (stand.sale?.pitchers ?? 0) - pitchersOf(stand));
}

/** As many of the pitchers wanted as the cash covers. */
export function pitchersWithinCash(stand: Stand, wanted: number, prices: Prices = pricesOf(stand)): number {
  let pitchers = Math.min(wanted, mostPitchers);
  while (pitchers > 0 && costToMake(stand, pitchers, prices) > stand.cash) pitchers--;
  return pitchers;
}

export function makeUpTo(stand: Stand, wanted: number): Stand {
  const pitchers = pitchersWithinCash(stand, wanted);
  return pitchers > 0 ? make(buy(stand, shoppingFor(stand, pitchers)).stand, pitchers) : stand;
}
