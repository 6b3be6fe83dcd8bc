import type { Context, Outcome, Verb } from "../../../core/game.ts";
import { decimalsOf } from "../../../core/money.ts";
import type { Form, Values } from "../../../core/view.ts";
import { parseMoney } from "../../../core/words/amounts.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { levelOf, regionOf } from "../content.ts";
import { setPrice } from "../rules/making.ts";
import { localMoney, stepOf } from "../rules/prices.ts";
import type { Stand } from "../state.ts";
import { money } from "../words.ts";

function priced(
  stand: Stand,
  { amount = "" }: Values,
  locale: string,
  key: "price-set" | "preview-price",
): [Stand, Text] {
  const { currency, cupsPerPitcher } = regionOf(stand);
  const next = setPrice(stand, parseMoney(amount, locale, currency));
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
      },
    ],
  }),
  play(stand: Stand, values: Values, { locale }: Context): Outcome<Stand> {
    const [state, note] = priced(stand, values, locale, "price-set");
    return { state, note };
  },
  preview: (stand: Stand, _field: string, values: Values, { locale }: Context): Text =>
    priced(stand, values, locale, "preview-price")[1],
  examples(stand: Stand): string[] {
    const decimals = decimalsOf(regionOf(stand).currency);
    return [150, 175, 200, 225, 250, 300].map((cents) =>
      (localMoney(stand, cents) / 10 ** decimals).toFixed(decimals),
    );
  },
};
