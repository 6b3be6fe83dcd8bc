import { seasonOn } from "../../../src/games/town/rules/almanac.ts";
import { localMoney } from "../../../src/games/town/rules/prices.ts";
import { waresFor } from "../../../src/games/town/rules/shop.ts";
import { held, pitchersOf } from "../../../src/games/town/rules/stock.ts";
import { keysIn } from "../claims.ts";
import { booked, same } from "./reading.ts";
import { parOf, rehearsed } from "./watcher.ts";

/** The closed day's figure is the change in cash, and any loan in it is owned up to. */
const isDaysResult = ({ days, view }, cents) =>
  cents === days.at(-1).change && keysIn(view).includes("night-rescued") === days.at(-1).lent > 0;

const permitOn = (stand) => -booked(rehearsed(stand), "permit");

export const nightClaims = {
  "night-par": (facts, { sum }) => sum === parOf(facts, facts.days.length).score,
  "forecast-line": ({ stand }, { day }) => day >= stand.day && day <= (stand.days || Infinity),
  "permit-coming": ({ stand }, { day }) =>
    permitOn({ ...stand, day: day - 1 }) === 0 &&
    permitOn({ ...stand, day: Number(day) }) > 0 &&
    stand.day < day,
  "today-permit": ({ stand }, { sum, percent }) => {
    const tomorrow = permitOn({ ...stand, day: stand.day + 1 });
    return (
      sum === permitOn(stand) && Math.abs(tomorrow - sum * (1 + percent / 100)) <= localMoney(stand, 150)
    );
  },
  "night-profit": (facts, { sum }) => isDaysResult(facts, sum),
  "night-loss": (facts, { sum }) => sum > 0 && isDaysResult(facts, -sum),
  "night-rescued": ({ days }, { sum }) => sum === days.at(-1).lent,
  "night-invested": ({ opened }, { sum }) => sum === -booked(opened, "shop"),
  "night-perished": ({ stand, dusk }) =>
    Object.entries(stand.perished).every(([supply, amount]) => amount > 0 && amount <= held(dusk, supply)),
  "night-all-fresh": ({ stand }) => same(stand.perished, {}),
  "night-kept": ({ stand }, { pitchers }) =>
    stand.owned.includes("cooler") && pitchers.args.count === pitchersOf(stand),
  "night-lost-pitch": ({ stand, opened }) => opened.place !== "home" && stand.place === "home",
  "night-new-in-shop": ({ stand }) => waresFor(stand).some(({ from }) => from === stand.day),
  ...Object.fromEntries(
    ["summer", "autumn", "winter", "spring"].map((season) => [
      `season-${season}-begins`,
      ({ stand }) => seasonOn(stand.day) === season && seasonOn(stand.day - 1) !== season,
    ]),
  ),
};
