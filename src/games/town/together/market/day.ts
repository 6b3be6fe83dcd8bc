import { randomFor } from "../../../../core/random.ts";
import { sum } from "../../../../util/sum.ts";
import { numbers, placeOf } from "../../content.ts";
import { weatherOn } from "../../rules/calendar.ts";
import { recordSale } from "../../rules/closing.ts";
import { baseCrowd, crowdLuck, stallOf } from "../../rules/demand.ts";
import { hasMadeToday, makeUpTo } from "../../rules/making.ts";
import { emptyTally, trade } from "../../rules/market.ts";
import { night } from "../../rules/night.ts";
import { scoreOf } from "../../rules/shop.ts";
import { pitchersOf } from "../../rules/stock.ts";
import type { Market, Seat } from "./seats.ts";
import { verdictOn } from "./verdict.ts";

/** Each open stand draws more people, but fewer than it would alone. A shut one draws nobody. */
export function crowdShare(stands: number): number {
  return Math.max(1, stands) ** (numbers.market.crowdGrowth - 1);
}

function opened<Place extends Seat>(seat: Place): Place {
  const { stand, sealed, pitchers } = seat;
  if (sealed || hasMadeToday(stand)) return { ...seat, pitchers: pitchersOf(stand) };
  return { ...seat, stand: makeUpTo(stand, pitchers - pitchersOf(stand)) };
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
    return { ...seat, stand, sealed: false, standing: scoreOf(stand), resultUnseen: true };
  });
  const sellers = stalls.flatMap((stall) =>
    after.filter(({ id }) => id === stall.id).map((seat) => ({ seat, stall })),
  );
  return { seats: after, verdict: verdictOn(sellers, after) };
}
