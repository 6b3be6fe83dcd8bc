import fc from "fast-check";
import { expect, test } from "vitest";
import { places, regionOf } from "../src/games/town/content.ts";
import { groups, supplies } from "../src/games/town/content-schemas.ts";
import { town } from "../src/games/town/game.ts";
import { seasonOn } from "../src/games/town/rules/almanac.ts";
import { dealOn, eventOn } from "../src/games/town/rules/calendar.ts";
import { effectsOn } from "../src/games/town/rules/effects.ts";
import { costToMake, makeable } from "../src/games/town/rules/making.ts";
import { localMoney, pricesOf } from "../src/games/town/rules/prices.ts";
import { waresFor } from "../src/games/town/rules/shop.ts";
import { cupsForSale, cupsMade, held, pitchersOf } from "../src/games/town/rules/stock.ts";
import { idealsFor } from "../src/games/town/rules/taste.ts";
import { listOf, nameOf } from "../src/games/town/words.ts";
import { argsOf, attempt, averagedOn, keysIn, reportClaims, textsIn, untruthsOn } from "./support/claims.ts";
import { playTown, townGames } from "./support/random-town.ts";

// Each claim is given what a watcher has noted of the whole game (see `noted`), and the message's arguments.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const booked = ({ ledger }, ...reasons) =>
  total(ledger.filter(({ what }) => reasons.includes(what)).map(({ count, each }) => count * each));
const claimEach = (keys, claim) => Object.fromEntries(keys.map((key) => [key, claim]));
const tells = (part, event) => event !== undefined && keysIn(part).includes(`event-${event.id}`);

const mainBatch = ({ opened }) => opened.batches.toSorted((one, other) => other.pitchers - one.pitchers)[0];
const isFixedMix = (facts) => regionOf(facts.stand).recipes[mainBatch(facts).style]?.setsIce;

/** How much more of an ingredient the largest batch had than the day's crowd wanted. */
function excess(facts, name) {
  const { opened, sale } = facts;
  const ideals = idealsFor(opened, sale.weather, effectsOn(opened, sale.weather, true));
  const wanted = total(groups.map((group) => places[opened.place].people[group] * ideals[group][name]));
  return mainBatch(facts).mix[name] - wanted;
}

const wasTasted = ({ sale }) => sale.sold > 0 || sale.disliked > sale.came / 5;
const fix = (isRight) => (facts) => wasTasted(facts) && !isFixedMix(facts) && isRight(facts);
const hadRegulars = ({ sale, days }) =>
  sale.sold > 0 && days.some(({ day, sold }) => day < sale.day && sold > 0);

const turnedAway = {
  "reason-nothing": ({ sale, opened }) => cupsMade(opened) === 0 && sale.came,
  "reason-no-cups": ({ sale, opened }) =>
    held(opened, "cups") < cupsMade(opened) && (sale.sold > 0 ? sale.soldOut : sale.came),
  "reason-sold-out": ({ sale, opened }) => sale.sold > 0 && sale.sold === cupsMade(opened) && sale.soldOut,
  "reason-too-dear": ({ sale, opened }) => cupsMade(opened) > 0 && sale.tooDear,
  "reason-rival": ({ sale, opened }, { price }) => price.cents === opened.rivalPrice && sale.toRivals,
};

const resultClaims = {
  "result-title-empty": ({ sale }) => sale.sold === 0,
  "result-title-sold-out": ({ sale, opened }) => sale.sold > 0 && sale.sold === cupsForSale(opened),
  "result-title-slow": ({ sale, opened }) => sale.sold < cupsMade(opened) / 2,
  "result-title-good": ({ sale, opened }) => sale.sold >= cupsMade(opened) / 2,
  "town-sales": ({ view, opened, sale }, { customers, sold, price }) => {
    const away = textsIn(view).flatMap(({ key, args }) => (key === "reason" ? [args.count] : []));
    const isLargestFirst = same(
      away,
      away.toSorted((one, other) => other - one),
    );
    return customers === sold + total(away) && isLargestFirst && sold === sale.sold && price === opened.price;
  },
  reason: (facts, { count, reason }) =>
    count === (turnedAway[reason.key]?.(facts, reason.args) ?? facts.sale.disliked),
  "town-left-over": ({ opened, sale }, { cups }) => cups.args.cups === cupsMade(opened) - sale.sold,
  "scene-alt": ({ opened, sale }, { sold, wasted }) =>
    sold === sale.sold && sold + wasted === cupsMade(opened),
  remark: ({ opened }) => cupsMade(opened) > 0,
  "fix-sour": fix((facts) => excess(facts, "sweet") < 0),
  "fix-sweet": fix((facts) => excess(facts, "sweet") > 0),
  "fix-sharp": fix((facts) => excess(facts, "fruit") > 0),
  "fix-weak": fix((facts) => excess(facts, "fruit") < 0 || excess(facts, "water") > 0),
  "fix-strong": fix((facts) => excess(facts, "water") < 0),
  "fix-warm": fix((facts) => excess(facts, "ice") < 0),
  "fix-icy": fix((facts) => excess(facts, "ice") > 0),
  "fix-recipe": (facts) =>
    wasTasted(facts) && regionOf(facts.stand).recipes[mainBatch(facts).style]?.appeal[facts.sale.weather] < 1,
  "remark-dear": ({ sale, view }) =>
    sale.tooDear > 0.4 * sale.came &&
    (sale.disliked >= sale.tooDear || argsOf(view, "remark").words.key === "remark-dear"),
  "remark-cheap": ({ sale }) => sale.sold > sale.disliked && sale.tooDear < sale.came / 5,
  ...claimEach(["remark-loyalty-3", "remark-loyalty-4", "remark-loyalty-5"], hadRegulars),
  "remark-advertising-1": ({ stand }) =>
    stand.owned.every((id) => !["chalkboard", "booth", "kiosk"].includes(id)),
  ...claimEach(
    [2, 3, 4, 5].map((level) => `remark-advertising-${level}`),
    ({ stand }) => stand.owned.length > 0,
  ),
};

const lossOf = ({ dusk, dawn }) =>
  Object.fromEntries(
    supplies.map((supply) => [
      supply,
      held(dusk, supply) - held(dawn, supply) - (dawn.perished[supply] ?? 0),
    ]),
  );

const newsClaims = {
  "news-today": ({ stand }, { event }) => {
    const today = eventOn(stand, stand.day);
    return (
      tells(event, today) && today.known !== "surprise" && (today.known !== "offer" || stand.offer === "open")
    );
  },
  "news-offer-taken": ({ stand }) => stand.offer === "taken",
  "news-tomorrow": ({ stand }, { event }) => {
    const day = stand.phase === "midnight" ? stand.day : stand.day + 1;
    return tells(event, eventOn(stand, day)) && day <= (stand.days || day);
  },
  "news-surprise": ({ stand, sale }, { event }) => tells(event, eventOn(stand, sale.day)),
  "news-past": ({ stand }, { story }) => {
    const past = eventOn(stand, stand.day - 1);
    return tells(story, past) && past.known !== "offer";
  },
  "event-rival-holiday": ({ hasMetRival }) => hasMetRival,
  "effect-cash-down": ({ opened, sale }, { sum }) =>
    sum ===
    Math.min(
      localMoney(opened, -eventOn(opened, sale.day).effect.cash),
      opened.cash + sale.sold * sale.price,
    ),
  "effect-loss": (facts, { name }) =>
    supplies.some((supply) => same(name, nameOf(facts.stand, supply)) && lossOf(facts)[supply] > 0),
  "effect-lost": (facts, { items }) => same(items, listOf(facts.stand, lossOf(facts))),
  "effect-lost-nothing": (facts) => Object.values(lossOf(facts)).every((amount) => amount === 0),
  deal: ({ stand }, { name, percent }) => {
    const { supply } = dealOn(stand, stand.day);
    const off = 100 * (1 - pricesOf(stand)[supply] / pricesOf(stand, false)[supply]);
    return same(name, nameOf(stand, supply)) && Math.abs(off - percent) <= 3;
  },
  "today-rival": ({ stand }, { price }) => stand.day >= 3 && price === stand.rivalPrice,
};

const isStuck = ({ stand }) => cupsForSale(stand) === 0 && costToMake(stand, 1) > stand.cash;

const morningClaims = {
  "town-welcome": ({ stand }, { cash }) => stand.day === 1 && stand.place === "home" && cash === stand.cash,
  "next-rescue": (facts) => isStuck(facts) && facts.stand.rescued === 0,
  "next-close": (facts) => isStuck(facts) && facts.stand.rescued > 0,
  "next-cups": ({ stand }, { short }) => short > 0 && short === cupsMade(stand) - held(stand, "cups"),
  "next-sell": ({ stand }, { cups }) => cups > 0 && cups === cupsForSale(stand),
  "next-make": ({ stand }, { pitchers }) => pitchers > 0 && pitchers === makeable(stand),
  "next-make-some": ({ stand }) => makeable(stand) > 0,
  "next-repeat": ({ stand, opened }, { pitchers }) =>
    pitchersOf(stand) + pitchers === pitchersOf(opened) && costToMake(stand, pitchers) <= stand.cash,
  "next-plan": ({ stand }, { pitchers }) => costToMake(stand, pitchers.args.count) <= stand.cash,
  "next-thinner-recipe": isStuck,
  moved: ({ stand }, { rent }) => rent === localMoney(stand, places[stand.place].rent),
  rescued: ({ stand, before }, { gift }) => gift === stand.cash - before.cash,
  "shop-bought": ({ stand, before }, { cost }) => cost === before.cash - stand.cash,
  bought: ({ stand, before, view }, { cost }) =>
    cost + (argsOf(view, "bought-by-mistake")?.fee.cents ?? 0) === before.cash - stand.cash,
  "bought-by-mistake": ({ before }, { ordered, cash }) => cash === before.cash && ordered > cash,
  made: ({ stand, before }, { pitchers }) => pitchers === pitchersOf(stand) - pitchersOf(before),
  "bought-and-made": ({ stand, before }, { pitchers }) =>
    pitchers.args.count === pitchersOf(stand) - pitchersOf(before),
  ...claimEach(["price-set", "value-price"], ({ stand }, { price }) => price === stand.price),
  "offer-taken": ({ stand }) => stand.offer === "taken",
  "offer-declined": ({ stand }) => stand.offer === "declined",
};

const counterClaims = {
  "haggle-offer": ({ stand }, { cups, offer }) => cups <= stand.sale.leftOver && offer < stand.price,
  "haggle-choices": ({ stand }, { counter }) => counter > stand.visitors[0].offer && counter < stand.price,
  "haggle-deal": ({ stand, before }, { cups, price }) => cups * price === stand.cash - before.cash,
  ...claimEach(
    ["haggle-lost", "haggle-refused", "count-right", "count-fewest"],
    ({ stand, before }) => stand.cash === before.cash,
  ),
  ...claimEach(
    ["mistake-lost", "mistake-corrected"],
    ({ stand, before }, { cost }) => cost === before.cash - stand.cash,
  ),
  ...claimEach(
    ["count-task-change", "count-task-change-total"],
    ({ sale }, { cups, price, bill }) => cups.args.cups <= sale.sold && cups.args.cups * price < bill,
  ),
  "count-task-profit": ({ stand, dawn }) => stand.cash >= dawn.cash,
  "count-task-loss": ({ stand, dawn }) => stand.cash < dawn.cash,
  "count-task-till": ({ stand, view }) => {
    const pieces = view.cards.at(-1).fields[0].value.map(({ args }) => args.text.args);
    const cameIn = stand.ledger.map(({ count, each }) => count * Math.max(0, each));
    return total(pieces.map(({ count, each }) => count * each.cents)) === total(cameIn);
  },
};

/** The closed day's figure is the change in cash, and any loan in it is owned up to. */
const isDaysResult = ({ days, view }, cents) =>
  cents === days.at(-1).change && keysIn(view).includes("night-rescued") === days.at(-1).lent > 0;

const nightClaims = {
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
  "summary-complete": ({ stand, days }, { score }) =>
    days.length === stand.days && score === Math.max(0, stand.cash - stand.rescued),
  "summary-closed": ({ stand }, { score }) => score === Math.max(0, stand.cash - stand.rescued),
  "summary-rescued": ({ stand }, { gift }) => gift === stand.rescued && stand.cash >= gift,
  "summary-rescue-unpaid": ({ stand }, { gift }) => gift === stand.rescued && stand.cash < gift,
  "summary-sold": ({ view, days }) =>
    view.cards.at(-1).fields.find(({ name }) => name.key === "summary-sold").value.args.value ===
    total(days.map(({ sold }) => sold)),
  "summary-best-value": ({ days }, { profit, day }) => {
    const earned = days.map(({ change, lent }) => change - lent);
    return profit === earned[day - 1] && profit === Math.max(...earned);
  },
};

const isMainCause = ({ sale, opened }, count) =>
  cupsMade(opened) > 0 &&
  count > 0 &&
  count >= Math.max(sale.disliked, sale.tooDear > 0.6 * sale.came ? sale.tooDear : 0);

const adviceClaims = {
  "advice-cups": (facts) =>
    held(facts.opened, "cups") < cupsMade(facts.opened) &&
    (facts.sale.sold === 0 || facts.sale.tooDear <= Math.max(facts.sale.soldOut, 0.6 * facts.sale.came)),
  "advice-taste": (facts, { count }) => count === facts.sale.disliked && isMainCause(facts, count),
  "advice-too-dear": (facts, { count, came }) =>
    count === facts.sale.tooDear && came === facts.sale.came && isMainCause(facts, count),
};

/** These only repeat what the player has just done, or wrap another message. */
const figureless = ["good-morning", "welcome-back", "town-recipe-set", "about-a-pitcher", "bought-in-packs"];

const claims = {
  ...claimEach(figureless, () => true),
  ...resultClaims,
  ...newsClaims,
  ...morningClaims,
  ...counterClaims,
  ...nightClaims,
  ...reportClaims,
  ...adviceClaims,
};

/** Keeps its own record of the run, so that no claim is checked against a total that the game kept. */
function noted(earlier, { verb, before, stand, view }) {
  const facts = { dawn: before, days: [], ...earlier, before, stand, view, sale: stand.sale };
  if (verb === "sell") facts.opened = before;
  facts.hasMetRival ||= keysIn(view).includes("today-rival");
  const closed = stand.history.at(-1);
  if (!closed || closed.day === facts.days.length) return facts;
  const { opened, dawn, days } = facts;
  const day = { ...closed, change: stand.cash - dawn.cash, lent: stand.rescued - dawn.rescued };
  const cups = [[0, held(opened, "cups") - closed.sold]];
  return {
    ...facts,
    days: [...days, day],
    dusk: { ...opened, stock: { ...opened.stock, cups } },
    dawn: stand,
  };
}

function untruthsAfter(facts) {
  const { stand, sale, view, days } = facts;
  if (sale === facts.before.sale && stand.history === facts.before.history)
    return untruthsOn(view, claims, facts);
  const report = attempt(town, stand, "report").view;
  const couldChargeMore = sale && sale.tooDear <= sale.came / 2;
  return [
    ...untruthsOn(view, claims, facts),
    ...untruthsOn(report, claims, {
      ...facts,
      view: report,
      averaged: averagedOn(report, days),
      couldChargeMore,
    }),
  ];
}

test("every sentence of a Town is true of that Town", () => {
  fc.assert(
    fc.property(townGames, (game) => {
      let facts = {};
      for (const move of playTown(game)) {
        facts = noted(facts, move);
        expect(untruthsAfter(facts), `after ${move.verb} on day ${move.before.day}`).toEqual([]);
      }
    }),
    { numRuns: 12 },
  );
});
