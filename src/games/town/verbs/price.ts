import type { Context, Outcome, Verb } from "../../../core/game.ts";
import { decimalsOf } from "../../../core/money.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Form, Values } from "../../../core/view.ts";
import { parseMoney } from "../../../core/words/amounts.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { levelOf, regionOf } from "../content.ts";
import { setPrice } from "../rules/making.ts";
import { localMoney, stepOf } from "../rules/prices.ts";
import type { Stand } from "../state.ts";
import { money } from "../words.ts";

function readPrice(stand: Stand, { amount = "" }: Values, locale: string): number {
  return parseMoney(amount, locale, regionOf(stand).currency);
}

function priced(stand: Stand, cents: number, key: "price-set" | "preview-price"): [Stand, Text] {
  const { cupsPerPitcher } = regionOf(stand);
  const next = setPrice(stand, cents);
  const sums = { price: money(stand, next.price), pitcher: money(stand, next.price * cupsPerPitcher) };
  return [next, t(levelOf(stand).subtotals ? key : "value-price", sums)];
}

export const price: Verb<Stand> = {
  form: (stand: Stand): Form => ({
    title: t("form-price"),
    fields: [
      {
        name: "amount",
        label: t("form-price-label"),
        holds: { currency: regionOf(stand).currency },
        hint: t("form-price-hint", { step: money(stand, stepOf(stand)) }),
        prefill: verbatim(money(stand, stand.price)),
        required: true,
        emoji: "🏷️",
        step: stepOf(stand),
      },
    ],
  }),
  play(stand: Stand, values: Values, { locale }: Context): Outcome<Stand> {
    const [state, note] = priced(stand, readPrice(stand, values, locale), "price-set");
    return { state, note };
  },
  preview: (stand: Stand, _field: string, values: Values, { locale }: Context): Text =>
    priced(stand, readPrice(stand, values, locale), "preview-price")[1],
  examples(stand: Stand): string[] {
    const decimals = decimalsOf(regionOf(stand).currency);
    return [150, 175, 200, 225, 250, 300].map((cents) =>
      (localMoney(stand, cents) / 10 ** decimals).toFixed(decimals),
    );
  },
};

/** A button that names its price, in cents. */
export const charge: Verb<Stand> = {
  play(stand: Stand, { arg = "" }: Values): Outcome<Stand> {
    if (!/^\d{1,9}$/.test(arg)) throw new Refusal("press-unknown");
    const [state, note] = priced(stand, Number(arg), "price-set");
    return { state, note };
  },
};
