import type { Outcome, Verb } from "../../../core/game.ts";
import type { Values, View } from "../../../core/view.ts";
import { t } from "../../../core/words/text.ts";
import { backButton, sellAnywayButton } from "../../stand/buttons.ts";
import * as rules from "../rules/selling.ts";
import { cupsForSale, cupsMade } from "../rules/stock.ts";
import type { Stand } from "../state.ts";
import { money } from "../words.ts";

export function questionBeforeSelling(stand: Stand, { arg }: Values): View | undefined {
  if (cupsForSale(stand) > 0 || arg === "anyway") return undefined;
  const lines = [t(cupsMade(stand) > 0 ? "sell-no-cups-question" : "sell-nothing-question")];
  return {
    cards: [{ tone: "bad", title: t("sell-question-title", { day: String(stand.day) }), lines }],
    rows: [[sellAnywayButton, backButton]],
  };
}

export const sell: Verb<Stand> = {
  play(stand: Stand, values: Values): Outcome<Stand> {
    const view = questionBeforeSelling(stand, values);
    return view ? { view } : { state: rules.sell(stand) };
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
