import { randomFor } from "../../../core/random.ts";
import { levelOf, numbers, placeOf, regionOf, toolsOf } from "../content.ts";
import type { Weather } from "../content-schemas.ts";
import type { Sale, Stand, Visitor } from "../state.ts";
import { effectsOn, eventOn, weatherOn } from "./calendar.ts";
import { baseCrowd, crowdLuck, perGroup, stallOf } from "./demand.ts";
import { happen, withLoyalty } from "./events.ts";
import { book, charge } from "./ledger.ts";
import { type Stall, type Tally, trade } from "./market.ts";
import { night } from "./night.ts";
import { localMoney, rentOf, stepOf, toStep } from "./prices.ts";
import { cupsMade, held, pitchersOf, take } from "./stock.ts";
import { complaintAbout, idealsFor, largestBatch } from "./taste.ts";

function hasRegister(stand: Stand): boolean {
  return toolsOf(stand).some((tool) => tool.counts);
}

export function hasRival(stand: Stand): boolean {
  const isAway = eventOn(stand, stand.day)?.effect.rivalAway;
  return stand.kind !== "shared" && stand.day >= numbers.rival.fromDay && !isAway;
}

/** The rival moves towards a little under the player's price, but not below what it can bear. */
export function rivalReply(stand: Stand, rivalPrice: number, playerPrice: number): number {
  const { lowestPrice, undercut, pace, price } = numbers.rival;
  const target = Math.min(
    localMoney(stand, 2 * price),
    Math.max(localMoney(stand, lowestPrice), playerPrice * undercut),
  );
  return toStep(stand, rivalPrice + pace * (target - rivalPrice));
}

/** Takes the money, the rent and the day's effect on loyalty. */
export function recordSale(
  stand: Stand,
  weather: Weather,
  { satisfaction, ...tally }: Tally,
): Stand & { sale: Sale } {
  const { day, place, price, loyalty } = stand;
  const complaint = complaintAbout(
    stand,
    weather,
    idealsFor(stand, weather, effectsOn(stand, weather, true)),
  );
  const leftOver = cupsMade(stand) - tally.sold;
  const sale: Sale = {
    ...tally,
    day,
    weather,
    place,
    price,
    pitchers: pitchersOf(stand),
    leftOver,
    complaint,
    style: largestBatch(stand)?.style,
  };
  const mood = tally.came > 0 && cupsMade(stand) > 0 ? satisfaction / tally.came : 0;
  let next = book(take(stand, "cups", tally.sold), "sales", tally.sold, price);
  next = withLoyalty(next, loyalty + numbers.loyalty.pace * (mood - loyalty) - numbers.loyalty.fade);
  const event = eventOn(stand, day);
  if (event?.known === "surprise") next = happen(next, event.effect);
  const rent = rentOf(stand);
  // Whoever cannot pay for their pitch loses it, and wakes up at home.
  return { ...charge(next, "rent", rent), place: rent > next.cash ? "home" : place, sale, justSold: true };
}

function visitorsAt(stand: Stand, { price, sold, leftOver }: Sale): Visitor[] {
  const random = randomFor(stand.seed, stand.day, "visitors");
  const [haggles, needsChange] = [numbers.visitors.haggle, numbers.visitors.change].map(
    (chance) => random.fraction() < chance,
  );
  const visitors: Visitor[] = [];
  const cups = Math.min(random.whole(4, 12), leftOver, held(stand, "cups"));
  const offer = toStep(stand, price * (0.45 + 0.2 * random.fraction()));
  const counter = Math.max(offer + stepOf(stand), toStep(stand, price * 0.85));
  const takesCounter = random.fraction() < 0.65;
  // Someone must have thought the price fair, or a silly price would be a way to rob the haggler.
  if (haggles && cups > 1 && sold >= cups && offer > 0 && counter < price) {
    visitors.push({ kind: "haggle", cups, offer, counter, takesCounter });
  }
  const bought = Math.min(random.whole(1, 4), sold);
  const bill = regionOf(stand).bills.findLast((value) => value > bought * price);
  if (needsChange && !hasRegister(stand) && bought * price > 0 && bill)
    visitors.push({ kind: "change", cups: bought, bill });
  return visitors;
}

/** On to the next visitor, or else the evening, which a register counts by itself. */
export function carryOn(stand: Stand, visitors: Visitor[]): Stand {
  const next = { ...stand, visitors, tray: {} };
  if (visitors.length > 0) return { ...next, phase: "counter" };
  return hasRegister(stand) ? night(next) : { ...next, phase: "evening" };
}

export function sell(stand: Stand): Stand {
  const { seed, day, rivalPrice } = stand;
  const weather = weatherOn(stand, day);
  const own = stallOf(stand, weather, true);
  const rival: Stall = {
    ...own,
    price: rivalPrice,
    cups: Infinity,
    pull: 0,
    loyalty: numbers.loyalty.start,
    appeal: perGroup(() => numbers.rival.appeal),
  };
  const crowd = {
    size: Math.round(baseCrowd(stand, weather) * own.pull * crowdLuck(stand)),
    people: placeOf(stand).people,
    compares: levelOf(stand).rivalReach,
  };
  const stalls = hasRival(stand) ? [own, rival] : [own];
  const [tally] = trade(stalls, crowd, randomFor(seed, day, "people"), randomFor(seed, day, "choices"));
  const sold = recordSale(stand, weather, tally as Tally);
  const next = hasRival(stand)
    ? { ...sold, sale: { ...sold.sale, rivalPrice }, rivalPrice: rivalReply(stand, rivalPrice, stand.price) }
    : sold;
  return carryOn(next, visitorsAt(next, next.sale));
}

export const haggleAnswers = ["accept", "counter", "refuse"] as const;
type HaggleAnswer = (typeof haggleAnswers)[number];

/** Returns the price agreed, if there was a deal. */
export function haggle(stand: Stand, answer: HaggleAnswer): [Stand, number | undefined] {
  const [visitor, ...rest] = stand.visitors;
  if (visitor?.kind !== "haggle" || !stand.sale) return [stand, undefined];
  const { cups, offer, counter, takesCounter } = visitor;
  const price = answer === "accept" ? offer : answer === "counter" && takesCounter ? counter : undefined;
  // Regulars like to see that the price is the same for everyone.
  if (price === undefined)
    return [carryOn(withLoyalty(stand, stand.loyalty + (answer === "refuse" ? 0.02 : 0)), rest), price];
  const sale = { ...stand.sale, sold: stand.sale.sold + cups, leftOver: stand.sale.leftOver - cups };
  const haggled = stand.haggled + (answer === "counter" ? 1 : 0);
  return [carryOn({ ...book(take(stand, "cups", cups), "haggle", cups, price), sale, haggled }, rest), price];
}
