import type { Context, Outcome, Verb } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Form, Values } from "../../../core/view.ts";
import { parseCount, resolveCount } from "../../../core/words/amounts.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { levelOf, regionOf } from "../content.ts";
import { buy } from "../rules/buying.ts";
import { charge } from "../rules/ledger.ts";
import * as rules from "../rules/making.ts";
import { perSupply, type Stand } from "../state.ts";
import { amountOf, listOf } from "../words.ts";
import { purchaseNote } from "./buy.ts";

function readPitchers(stand: Stand, typed: string, locale: string): number {
  const count = parseCount(typed, locale, "pitchers");
  if (count === 0) throw new Refusal("make-nothing");
  // With nothing to make, asking for one gets the refusal that names what is short.
  return Math.max(1, resolveCount(count, rules.makeable(stand)));
}

function made(stand: Stand, pitchers: number): Outcome<Stand> {
  const water = amountOf(stand, "water", stand.recipe.water * pitchers);
  const used = [...listOf(stand, rules.usedBy(stand, pitchers)), water];
  return { state: rules.make(stand, pitchers), note: t("made", { pitchers, used }) };
}

export const make: Verb<Stand> = {
  form(stand: Stand): Form {
    const [possible, cups] = [rules.makeable(stand), regionOf(stand).cupsPerPitcher];
    const { subtotals } = levelOf(stand);
    return {
      title: t("form-make"),
      action: t("button-make"),
      fields: [
        {
          name: "pitchers",
          label: t("field-pitchers"),
          holds: "count",
          emoji: "🥤",
          hint: subtotals ? t("form-make-hint", { possible, cups }) : t("value-cups", { cups }),
          prefill: verbatim(subtotals ? String(possible || 1) : "1"),
          required: true,
        },
      ],
    };
  },
  play: (stand: Stand, { pitchers = "" }: Values, { locale }: Context): Outcome<Stand> =>
    made(stand, readPitchers(stand, pitchers, locale)),
  preview(stand: Stand, _field: string, { pitchers: typed = "" }: Values, { locale }: Context): Text {
    if (!levelOf(stand).subtotals) {
      const count = parseCount(typed, locale, "pitchers");
      return typeof count === "number" ? t("amount-of-pitchers", { count }) : t("field-pitchers");
    }
    const pitchers = readPitchers(stand, typed, locale);
    rules.make(stand, pitchers);
    return t("preview-make", { pitchers, cups: pitchers * regionOf(stand).cupsPerPitcher });
  },
  examples: (): string[] => ["max", "half", "1"],
};

function boughtAndMade(stand: Stand, wanted: number): Outcome<Stand> {
  // So that the refusal comes before anything is bought.
  if (wanted > rules.roomLeft(stand)) rules.make(stand, wanted);
  const order = rules.shoppingFor(stand, wanted);
  if (listOf(stand, order).length === 0) return made(stand, wanted);
  const { mistake } = buy(stand, order);
  // After a mistake, what is left buys whole pitchers rather than a heap of one supply.
  const payer = charge(stand, "fee", mistake?.fee ?? 0);
  const count = rules.pitchersWithinCash(payer, wanted);
  const purchase = {
    ...buy(payer, count > 0 ? rules.shoppingFor(payer, count) : perSupply(() => 0)),
    mistake,
  };
  return {
    state: count > 0 ? rules.make(purchase.stand, count) : purchase.stand,
    note: t("bought-and-made", {
      bought: purchaseNote(stand, order, purchase),
      pitchers: t("amount-of-pitchers", { count }),
    }),
  };
}

export const plan: Verb<Stand> = {
  play: (stand: Stand, { arg = "", choice = arg }: Values, { locale }: Context): Outcome<Stand> =>
    boughtAndMade(stand, readPitchers(stand, choice, locale)),
};

export const repeat: Verb<Stand> = {
  play(stand: Stand): Outcome<Stand> {
    const pitchers = rules.pitchersToRepeat(stand);
    return pitchers > 0 ? boughtAndMade(stand, pitchers) : {};
  },
};
