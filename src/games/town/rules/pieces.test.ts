import { expect, test } from "vitest";
import { regions } from "../content.ts";
import { parsePieces } from "./pieces.ts";

test.each([
  ["lemonade", "en-US", "bills", "5 $1", { 100: 5 }],
  ["lemonade", "en-US", "bills", "2 $20 1 $10, 1 $1.", { 2000: 2, 1000: 1, 100: 1 }],
  ["lemonade", "en-US", "bills", "20 20 5", { 2000: 2, 500: 1 }],
  ["lemonade", "en-US", "bills", "$5 $1", { 500: 1, 100: 1 }],
  ["lemonade", "en-US", "bills", "5, $1", { 500: 1, 100: 1 }],
  ["lemonade", "en-US", "bills", "5,$1", { 500: 1, 100: 1 }],
  ["lemonade", "en-US", "bills", "5 and $1", { 500: 1, 100: 1 }],
  ["lemonade", "en-US", "bills", "2x20 $5", { 2000: 2, 500: 1 }],
  ["lemonade", "en-US", "bills", "20 3 $1", { 2000: 1, 100: 3 }],
  ["lemonade", "en-US", "bills", "0 $5 1 $1", { 500: 0, 100: 1 }],
  ["lemonade", "en-US", "bills", "20 dollars and 1 dollar", { 2000: 1, 100: 1 }],
  ["lemonade", "en-US", "bills", "٢x٢٠، ٥", { 2000: 2, 500: 1 }],
  ["lemonade", "en-US", "coins", "3 25¢ 2 dimes", { 25: 3, 10: 2 }],
  ["lemonade", "fr", "bills", "5 1 $", { 100: 5 }],
  ["lemonade", "pt-BR", "bills", "5 $ 1", { 100: 5 }],
  ["aguas", "es-419", "bills", "2 $20 y 50 pesos", { 2000: 2, 5000: 1 }],
  ["kakigori", "ja", "coins", "5 100円", { 100: 5 }],
])("at the %s stand in %s, %s typed as %j", (region, locale, kind, typed, pieces) => {
  expect(parsePieces(typed, kind, regions[region], locale, {})).toEqual(pieces);
});

test.each([
  ["bills", "20 5 $1"],
  ["coins", "25 10 5 cents"],
])("%s typed as %j could mean two things", (kind, typed) => {
  expect(() => parsePieces(typed, kind, regions.lemonade, "en-US", {})).toThrow("pieces-ambiguous");
});
