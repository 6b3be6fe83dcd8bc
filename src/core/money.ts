import { memo } from "./memo.ts";

/** `cents` counts the currency's smallest unit: cents for dollars, whole yen for yen. */
export interface Money {
  cents: number;
  currency: string;
}

export function dollars(cents: number): Money {
  return { cents, currency: "USD" };
}

const formatter = memo(
  (locale: string, currency: string) =>
    new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay: "narrowSymbol" }),
);

export const decimalsOf = memo(
  (currency: string): number => formatter("en", currency).resolvedOptions().maximumFractionDigits ?? 2,
);

export function formatMoney(locale: string, { cents, currency }: Money): string {
  return formatter(locale, currency).format(cents / 10 ** decimalsOf(currency));
}
