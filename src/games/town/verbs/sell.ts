import type { Outcome, Verb } from "../../../core/game.ts";
import type { Values, View } from "../../../core/view.ts";
import { type Text, t } from "../../../core/words/text.ts";
import { backButton, sellAnywayButton } from "../../stand/buttons.ts";
import { reviewed } from "../planning/review.ts";
import { orderOutcome } from "../rules/orders.ts";
import * as selling from "../rules/selling.ts";
import { cupsForSale, cupsMade } from "../rules/stock.ts";
import * as rules from "../rules/visitors.ts";
import type { Stand } from "../state.ts";
import { orderText } from "../views/orders.ts";
import { money } from "../words.ts";

function warningFor(stand: Stand): Text | undefined {
  const order = orderOutcome(stand);
  if (order?.fault)
    return t("sell-order-question", { order: orderText(stand, order), penalty: money(stand, order.penalty) });
  if (cupsForSale(stand) > 0) return undefined;
  return t(cupsMade(stand) > 0 ? "sell-no-cups-question" : "sell-nothing-question");
}

export function questionBeforeSelling(stand: Stand, { arg }: Values): View | undefined {
  const warning = arg === "anyway" ? undefined : warningFor(stand);
  if (!warning) return undefined;
  const lines = [warning];
  return {
    cards: [{ tone: "bad", title: t("sell-question-title", { day: String(stand.day) }), lines }],
    rows: [[sellAnywayButton, backButton]],
  };
}

export const sell: Verb<Stand> = {
  play(stand: Stand, values: Values): Outcome<Stand> {
    const view = questionBeforeSelling(stand, values);
    return view ? { view } : { state: reviewed(stand, selling.sell(stand)) };
  },
};

export const haggle: Verb<Stand> = {
  play(stand: Stand, { arg }: Values): Outcome<Stand> {
    const [visitor] = stand.visitors;
    const answer = rules.haggleAnswers.find((candidate) => candidate === arg);
    if (visitor?.kind !== "haggle" || !answer) return {};
    const [state, price] = rules.haggle({ ...stand, justSold: false }, answer);
    if (price === undefined)
      return { state, note: t(answer === "refuse" ? "haggle-refused" : "haggle-lost") };
    return { state, note: t("haggle-deal", { cups: visitor.cups, price: money(stand, price) }) };
  },
};
