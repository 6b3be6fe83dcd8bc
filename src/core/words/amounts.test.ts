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
  ])("%j is %j", (typed, count) => expect(parseCount(typed, "en-US")).toBe(count));

  test.each([
    ["-1", "count-negative"],
    ["1.5", "count-not-whole"],
    ["1,5", "count-not-whole"],
    ["1.000", "count-ambiguous"],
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

describe("money", () => {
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
      for (const parse of [() => parseCount(typed, "en-US"), () => parseMoney(typed, "en-US", "USD")]) {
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
