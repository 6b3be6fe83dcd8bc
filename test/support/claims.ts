import { Refusal } from "../../src/core/refusal.ts";

/** Every message in a view or a part of one, those inside other messages too, in reading order. */
export function textsIn(part) {
  if (typeof part !== "object" || part === null) return [];
  return [...("key" in part ? [part] : []), ...Object.values(part).flatMap(textsIn)];
}

export const keysIn = (part) => textsIn(part).map(({ key }) => key);

export const argsOf = (part, key) => textsIn(part).find((text) => text.key === key)?.args;

/** Money becomes its cents, so that a claim can compare it with the state. */
const figuresOf = (args = {}) =>
  Object.fromEntries(Object.entries(args).map(([name, value]) => [name, value.cents ?? value]));

/**
 * The messages on a screen that `claims` finds untrue. A claim is given the facts and the message's
 * arguments. A line with no claim is untrue as well, so that a new sentence cannot go unchecked.
 */
export function untruthsOn({ cards }, claims, facts) {
  const unchecked = cards.flatMap(({ lines }) => lines).filter(({ key }) => !claims[key]);
  const untrue = textsIn(cards).filter(
    ({ key, args }) => claims[key] && !claims[key](facts, figuresOf(args)),
  );
  return [...unchecked, ...untrue];
}

/** A verb's outcome, or none if the rules refuse it. */
export function attempt(game, state, verb, values = {}) {
  try {
    return game.verbs[verb].play(state, values, context);
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

export const context = { player: { id: "1", name: "Ada" }, locale: "en-US" };

const total = (days, name) => days.reduce((sum, day) => sum + day[name], 0);
const mean = (days, name) => Math.round(total(days, name) / days.length);
const between = (days, first, last) => days.filter(({ day }) => day >= first && day <= last);

/** The report's claims. `days` is every day of the run, and `averaged` those that the advice says it is about. */
export const reportClaims = {
  "report-empty": ({ days }) => days.length === 0,
  "report-alt": ({ days }, { first, last, cash, ...cups }) =>
    cash === days.at(-1).cash &&
    Object.entries(cups).every(([name, count]) => count === total(between(days, first, last), name)),
  "advice-averaged": ({ days }, { last }) => Number(last) === days.at(-1).day,
  "advice-make-more": ({ averaged }, { missed, pitchers }) =>
    missed === mean(averaged, "missed") && missed > mean(averaged, "wasted") && pitchers > 0,
  "advice-make-fewer": ({ averaged }, { wasted, pitchers }) =>
    wasted === mean(averaged, "wasted") && wasted > mean(averaged, "missed") && pitchers > 0,
  "advice-steady": ({ averaged, couldChargeMore }, { sold }) =>
    sold === mean(averaged, "sold") &&
    sold > Math.max(mean(averaged, "wasted"), mean(averaged, "missed")) &&
    couldChargeMore,
  "advice-figures": ({ averaged }, cups) =>
    Object.entries(cups).every(([name, count]) => count === mean(averaged, name)),
};

/** Advice that names no days is about the whole run. */
export function averagedOn(view, days) {
  const { first = 1, last = Infinity } = argsOf(view, "advice-averaged") ?? {};
  return between(days, first, last);
}
