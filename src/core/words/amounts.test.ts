import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatMoney } from "../money.ts";
import { Refusal } from "../refusal.ts";
import { parseCount, parseMoney } from "./amounts.ts";
import { say } from "./say.ts";

describe("counts", () => {
  test.each([
    ["50", 50],
    [" 50 ", 50],
    ["1,000", 1000],
    ["1,234,567", 1234567],
    ["1k", 1000],
    ["1.5K", 1500],
    ["MAX", "max"],
    ["All", "max"],
    ["half", "half"],
    ["５０", 50],
    ["𝟓𝟎", 50],
    ["", 0],
    ["007", 7],
    ["٤٥", 45],
    ["۴۵", 45],
    ["४५", 45],
    ["๙๐", 90],
    ["᧙᧐", 90],
    ["١٬٠٠٠", 1000],
    ["\u200f٤٥\u200b", 45],
    ["61.", 61],
    ["６１。", 61],
    ["max.", "max"],
  ])("%j is %j", (typed, count) => expect(parseCount(typed, "en-US")).toBe(count));

  test.each([
    ["-1", "count-negative"],
    ["1.5", "count-not-whole"],
    ["1,5", "count-not-whole"],
    ["1.000", "count-ambiguous"],
    ["١٫٥", "count-not-whole"],
    ["١٬٥", "count-unreadable"],
    [".", "count-unreadable"],
    ["5..", "count-unreadable"],
    ["1e3", "count-unreadable"],
    ["0x10", "count-unreadable"],
    ["5²", "count-unreadable"],
    ["½", "count-unreadable"],
    ["10 20", "count-unreadable"],
    ["1,00,0", "count-unreadable"],
    ["1.2345k", "count-unreadable"],
    ["Infinity", "count-unreadable"],
    ["constructor", "count-unreadable"],
    ["9".repeat(20), "amount-too-large"],
    ["9".repeat(6000), "amount-too-long"],
  ])("%j is refused", (typed, key) => expect(() => parseCount(typed, "en-US")).toThrow(key));

  test("thousands are marked as the locale marks them", () => {
    expect([parseCount("1.000", "de"), parseCount("1 000", "fr")]).toEqual([1000, 1000]);
    expect(() => parseCount("1,000", "de")).toThrow("count-ambiguous");
  });
});

describe("counts with their unit", () => {
  test.each([
    ["en-US", "lemons", "50 lemons", 50],
    ["en-US", "lemons", "1 Lemon.", 1],
    ["en-US", "lemons", "1k lemons", 1000],
    ["en-US", "lemons", "x50", 50],
    ["en-US", "sugar", "40 cups of sugar", 40],
    ["en-US", "sugar", "40 cups", 40],
    ["en-US", "ice", "24 cubes", 24],
    ["en-US", "pitchers", "5 pitchers", 5],
    ["es-419", "lemons", "12 limones", 12],
    ["es-419", "lemons", "12 lemons", 12],
    ["es-419", "sugar", "3 de azucar", 3],
    ["pt-BR", "milk", "10 bisnagas de leite condensado", 10],
    ["fr", "water", "6 tasses d'eau", 6],
    ["fr", "lemons", "1 000 citrons", 1000],
    ["de", "pitchers", "5 Krüge", 5],
    ["de", "cups", "25 Becher", 25],
    ["ja", "lemons", "５０個", 50],
    ["ja", "lemons", "レモン50個", 50],
    ["ja", "pitchers", "5本", 5],
  ])("in %s, for %s, %j is %j", (locale, unit, typed, count) =>
    expect(parseCount(typed, locale, unit)).toBe(count),
  );

  test.each([
    ["lemons", "50 sugar", "count-other-unit"],
    ["lemons", "2 packs", "count-other-unit"],
    ["lemons", "2 dozen lemons", "count-other-unit"],
    ["lemons", "5 kg", "count-other-unit"],
    ["pitchers", "16 cups", "count-other-unit"],
    ["lemons", "-5 lemons", "count-negative"],
    ["lemons", "1.5 lemons", "count-not-whole"],
    ["lemons", "lemons", "count-unreadable"],
    ["lemons", "2x5", "count-unreadable"],
    ["sugar", "half cup", "count-unreadable"],
  ])("for %s, %j is refused", (unit, typed, key) =>
    expect(() => parseCount(typed, "en-US", unit)).toThrow(key),
  );
});

describe("money", () => {
  test.each([
    ["en-US", "USD", "1 dollar", 100],
    ["en-US", "USD", "2 dollars a cup", 200],
    ["en-US", "USD", "75c each", 75],
    ["en-US", "USD", "$1.50.", 150],
    ["en-US", "MXN", "1 peso", 100],
    ["en-US", "JPY", "300円", 300],
    ["es-419", "USD", "1 dolar el vaso", 100],
    ["pt-BR", "JPY", "1 iene", 1],
    ["fr", "USD", "1 dollar le verre", 100],
    ["de", "USD", "2 Dollar pro Becher", 200],
    ["de", "USD", "١٬٠٠٠٫٥٠", 100050],
    ["ja", "USD", "2ドル", 200],
    ["ja", "JPY", "1杯300円", 300],
  ])("in %s and %s, %j is %j", (locale, currency, typed, cents) =>
    expect(parseMoney(typed, locale, currency)).toBe(cents),
  );

  test.each(["1 peso", "300円", "2 dollars a pitcher"])("%j is not a price in dollars", (typed) =>
    expect(() => parseMoney(typed, "en-US", "USD")).toThrow("money-unreadable"),
  );

  test("Arabic's decimal mark is never taken for German's thousands", () =>
    expect(() => parseMoney("١٫٥٠٥", "de", "USD")).toThrow("money-too-fine"));

  test.each([
    ["1.5", 150],
    ["$1.50", 150],
    ["1.50$", 150],
    ["$ 1.50", 150],
    ["1,50", 150],
    [".75", 75],
    ["75c", 75],
    ["75¢", 75],
    ["¢75", 75],
    ["75 C", 75],
    ["0", 0],
    ["2", 200],
    ["$1,000", 100000],
    ["1,000.00", 100000],
    ["1.15", 115],
    ["0.29", 29],
    ["＄１．５０", 150],
  ])("%j is %j cents", (typed, cents) => expect(parseMoney(typed, "en-US", "USD")).toBe(cents));

  test.each([
    ["-1", "money-negative"],
    ["$-1", "money-negative"],
    ["1.505", "money-too-fine"],
    ["7.5c", "money-too-fine"],
    ["0,755", "money-too-fine"],
    ["1.000", "money-ambiguous"],
    ["$75c", "money-unreadable"],
    ["€1", "money-unreadable"],
    ["", "money-unreadable"],
    ["$", "money-unreadable"],
    ["1.2.3", "money-unreadable"],
    ["max", "money-unreadable"],
  ])("%j is refused", (typed, key) => expect(() => parseMoney(typed, "en-US", "USD")).toThrow(key));

  test.each([
    ["en-US", "75 cents"],
    ["es-419", "75 centavos"],
    ["fr", "75 centimes"],
    ["de", "75 ct"],
    ["ja", "７５セント"],
  ])("in %s, %j is 75 cents", (locale, typed) => expect(parseMoney(typed, locale, "USD")).toBe(75));

  test.each(["20 pesos", "MX$20", "20 MXN"])("%j is twenty pesos", (typed) =>
    expect(parseMoney(typed, "es-419", "MXN")).toBe(2000),
  );

  test("every sum reads back as it is written, in each locale and currency", () => {
    const locales = fc.constantFrom("en-US", "de", "fr", "es-ES", "es-419", "pt-BR", "ja");
    fc.assert(
      fc.property(fc.nat(1e9), locales, fc.constantFrom("USD", "MXN", "JPY"), (cents, locale, currency) => {
        expect(parseMoney(formatMoney(locale, { cents, currency }), locale, currency)).toBe(cents);
      }),
      { numRuns: 1000 },
    );
  });
});

test("any text is a whole amount, or a refusal that can be put into words", () => {
  const nearMisses = fc.string({ unit: fc.constantFrom(..."0123456789.,$¢ck -²½５") });
  fc.assert(
    fc.property(fc.oneof(nearMisses, fc.string({ unit: "binary" })), (typed) => {
      for (const parse of [
        () => parseCount(typed, "en-US", "lemons"),
        () => parseMoney(typed, "en-US", "USD"),
      ]) {
        try {
          expect(String(parse())).toMatch(/^(\d+|max|half)$/);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(say("en-US", error.reason)).toMatch(/\d/);
        }
      }
    }),
    { numRuns: 3000 },
  );
});
