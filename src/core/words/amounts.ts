import { memo } from "../../util/memo.ts";
import { decimalsOf, formatMoney } from "../money.ts";
import { Refusal } from "../refusal.ts";
import type { PlainKey } from "./messages.ts";
import { say } from "./say.ts";
import { clip, t } from "./text.ts";

export type Count = number | "max" | "half";

const longestAmount = 30;
const largestCount = 1_000_000_000;
const largestCents = 1_000_000_000_000;

/** The mark between thousands: a comma in English, a point in German, a space in French. */
export const groupMarkOf = memo((locale: string): string => {
  const parts = new Intl.NumberFormat(locale).formatToParts(1_000_000);
  return parts.find((part) => part.type === "group")?.value.normalize("NFKC") ?? ",";
});

/** English words are understood in every language. */
const wordsFor = (locale: string, key: PlainKey): string[] =>
  `${say("en", t(key))} ${say(locale, t(key))}`.split(" ");

const longestFirst = (one: string, other: string): number => other.length - one.length;

export const centWordsOf = memo((locale: string): string[] =>
  wordsFor(locale, "amount-words-for-cents").sort(longestFirst),
);

const shareWordsOf = memo((locale: string): Map<string, Count> => {
  const words = (key: PlainKey, count: Count): [string, Count][] =>
    wordsFor(locale, key).map((word) => [word, count]);
  return new Map([...words("amount-words-for-max", "max"), ...words("amount-words-for-half", "half")]);
});

/** Longest first, so that "US$" is not taken for "$". */
const symbolsOf = memo((locale: string, currency: string): string[] =>
  (["narrowSymbol", "symbol", "code", "name"] as const)
    .flatMap((currencyDisplay) =>
      [locale, "en"].flatMap((language) =>
        new Intl.NumberFormat(language, { style: "currency", currency, currencyDisplay }).formatToParts(2),
      ),
    )
    .filter((part) => part.type === "currency")
    .map((part) => part.value.normalize("NFKC").toLowerCase())
    // "Mexican pesos" is also typed as "pesos".
    .flatMap((name) => [name, ...name.split(" ")])
    .sort(longestFirst),
);

export function tidy(typed: string): string {
  const text = typed.trim();
  if (text.length > longestAmount) throw new Refusal("amount-too-long", { limit: longestAmount });
  // Folding would read "5²" as 52.
  if (/\p{Nd}\p{No}|\p{No}\p{Nd}/u.test(text)) return "?";
  return text.normalize("NFKC").toLowerCase();
}

export function ungroup(text: string, mark: string): number | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  const [first = "", ...rest] = text.split(mark);
  const grouped = /^[1-9]\d{0,2}$/.test(first) && rest.every((group) => /^\d{3}$/.test(group));
  return grouped ? Number(first + rest.join("")) : undefined;
}

export function quote(typed: string): string {
  return clip(typed.trim().replace(/\s+/g, " "), longestAmount);
}

export function parseCount(typed: string, locale: string): Count {
  const text = tidy(typed);
  if (text === "") return 0;
  const share = shareWordsOf(locale).get(text);
  if (share) return share;
  const thousands = /^(\d+)(?:[.,](\d{1,2}))? ?k$/.exec(text);
  const count = thousands
    ? Number(thousands[1]) * 1000 + Number((thousands[2] ?? "").padEnd(3, "0"))
    : ungroup(text, groupMarkOf(locale));
  if (count === undefined) throw new Refusal(countFault(text), { typed: quote(typed) });
  if (count > largestCount) throw new Refusal("amount-too-large", { limit: largestCount });
  return count;
}

function countFault(text: string): `count-${"negative" | "ambiguous" | "not-whole" | "unreadable"}` {
  if (/^[-−] ?[\d.,]+k?$/.test(text)) return "count-negative";
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return "count-ambiguous";
  return /^\d*[.,]\d+$/.test(text) ? "count-not-whole" : "count-unreadable";
}

/** `most` is what "max" stands for. */
export function resolveCount(count: Count, most: number): number {
  if (count === "max") return most;
  return count === "half" ? Math.floor(most / 2) : count;
}

export function withoutMark(text: string, marks: string[]): string | undefined {
  for (const mark of marks) {
    if (text.startsWith(mark)) return text.slice(mark.length).trim();
    if (text.endsWith(mark)) return text.slice(0, -mark.length).trim();
  }
  return undefined;
}

function readCents(figure: string, decimals: number, groupMark: string): number | undefined {
  const whole = ungroup(figure, groupMark);
  if (whole !== undefined) return whole * 10 ** decimals;
  const [, units = "", point, fraction = ""] = /^(.*)([.,])(\d+)$/.exec(figure) ?? [];
  if (!point || fraction.length > decimals) return undefined;
  // With both marks present, "1,000.50" and "1.000,50" are clear in any language.
  const before = units === "" ? 0 : (ungroup(units, point === "." ? "," : ".") ?? ungroup(units, " "));
  return before === undefined ? undefined : before * 10 ** decimals + Number(fraction.padEnd(decimals, "0"));
}

function moneyFault(
  text: string,
  figure: string,
): `money-${"negative" | "ambiguous" | "too-fine" | "unreadable"}` {
  if (/^\D*[-−]\D*\d/.test(text)) return "money-negative";
  if (/^[1-9]\d{0,2}[.,]\d\d0$/.test(figure)) return "money-ambiguous";
  return /^\d*[.,]\d+$/.test(figure) ? "money-too-fine" : "money-unreadable";
}

/** Returns whole cents. */
export function parseMoney(typed: string, locale: string, currency: string): number {
  const text = tidy(typed);
  const decimals = decimalsOf(currency);
  const inUnits = withoutMark(text, symbolsOf(locale, currency));
  const inCents = inUnits === undefined && decimals > 0 ? withoutMark(text, centWordsOf(locale)) : undefined;
  const figure = inUnits ?? inCents ?? text;
  const cents = readCents(figure, inCents === undefined ? decimals : 0, groupMarkOf(locale));
  if (cents === undefined) {
    const example = formatMoney(locale, { cents: 150, currency });
    throw new Refusal(moneyFault(text, figure), {
      typed: quote(typed),
      example,
      step: { cents: 1, currency },
    });
  }
  if (cents > largestCents)
    throw new Refusal("amount-too-large", { limit: { cents: largestCents, currency } });
  return cents;
}
