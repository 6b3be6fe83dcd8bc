import { randomFor } from "../../../../core/random.ts";
import { sum } from "../../../../util/sum.ts";
import { numbers, placeOf } from "../../content.ts";
import { weatherOn } from "../../rules/calendar.ts";
import { baseCrowd, crowdLuck, stallOf } from "../../rules/demand.ts";
import { hasMadeToday, makeUpTo } from "../../rules/making.ts";
import { emptyTally, type Stall, trade } from "../../rules/market.ts";
import { night } from "../../rules/night.ts";
import { recordSale } from "../../rules/selling.ts";
import { scoreOf } from "../../rules/shop.ts";
import { pitchersOf } from "../../rules/stock.ts";
import type { Market, Seat, Verdict } from "./seats.ts";

/** Each open stand draws more people, but fewer than it would alone. A shut one draws nobody. */
export function crowdShare(stands: number): number {
  return Math.max(1, stands) ** (numbers.market.crowdGrowth - 1);
}

function opened<Place extends Seat>(seat: Place): Place {
  const { stand, sealed, pitchers } = seat;
  if (sealed || hasMadeToday(stand)) return { ...seat, pitchers: pitchersOf(stand) };
  return { ...seat, stand: makeUpTo(stand, pitchers - pitchersOf(stand)) };
}

function verdictOn(sellers: Seat[], stalls: Stall[]): Verdict | undefined {
  const profits = sellers.map(({ stand }) => {
    const { profit = 0, invested = 0 } = stand.history.at(-1) ?? {};
    return profit + invested;
  });
  const best = profits.indexOf(Math.max(...profits));
  const [winner, stall] = [sellers[best], stalls[best]];
  if (!winner || !stall) return undefined;
  if (sellers.length === 1) return { id: winner.id, reason: "alone" };
  const isAhead = profits.every((profit, index) => index === best || profit < (profits[best] ?? 0));
  if (!isAhead || (profits[best] ?? 0) <= 0) return { id: winner.id, reason: "even" };
  /** How far the winner is above the mean of the others, as a share of it. */
  const edge = (values: number[]): number => {
    const own = values[best] ?? 0;
    return own / Math.max(0.01, (sum(values) - own) / (values.length - 1)) - 1;
  };
  const price = edge(stalls.map((other) => other.price));
  const edges: [Verdict["reason"], number][] = [
    ["thrifty", 0.03],
    ["cheap", -price],
    ["dear", price],
    ["tasty", edge(stalls.map(({ appeal }) => sum(Object.values(appeal))))],
    ["stocked", edge(sellers.map(({ stand }) => stand.sale?.sold ?? 0)) / 5],
  ];
  return { id: winner.id, reason: edges.reduce((most, next) => (next[1] > most[1] ? next : most))[0] };
}

/** One crowd goes past every stand. The stands share a seed and a day, and so the weather and the news. */
export function marketDay<Place extends Seat>(before: Place[]): Market<Place> {
  const seats = before.map(opened);
  const town = seats[0]?.stand;
  if (!town) return { seats };
  const weather = weatherOn(town, town.day);
  // Sorted, so that the order of joining changes nothing.
  const stalls = seats
    .map(({ id, stand }) => ({ id, ...stallOf(stand, weather, true) }))
    .filter(({ cups }) => cups > 0)
    .sort((a, b) => a.id.localeCompare(b.id));
  const pull = sum(stalls.map((stall) => stall.pull)) * crowdShare(stalls.length);
  const size = Math.round(baseCrowd(town, weather) * crowdLuck(town) * pull);
  const tallies = trade(
    stalls,
    { size, people: placeOf(town).people, compares: numbers.market.compares },
    randomFor(town.seed, town.day, "people"),
    randomFor(town.seed, town.day, "choices"),
  );
  const after = seats.map((seat) => {
    const tally = tallies[stalls.findIndex(({ id }) => id === seat.id)] ?? emptyTally();
    const stand = night(recordSale(seat.stand, weather, tally));
    return { ...seat, stand, sealed: false, standing: scoreOf(stand) };
  });
  const sellers = stalls.flatMap((stall) => after.filter(({ id }) => id === stall.id));
  return { seats: after, verdict: verdictOn(sellers, stalls) };
}
