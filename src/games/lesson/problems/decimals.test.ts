import { expect, test } from "vitest";
import { say } from "../../../core/words/say.ts";
import { inWords } from "./decimals.ts";

test.each([
  ["en-US", 62, "sixty-two hundredths"],
  ["en-US", 60, "six tenths"],
  ["en-US", 1, "one hundredth"],
  ["en-US", 13, "thirteen hundredths"],
  ["es", 21, "veintiuna centésimas"],
  ["es", 62, "sesenta y dos centésimas"],
  ["pt-BR", 62, "sessenta e dois centésimos"],
  ["fr", 61, "soixante et un centièmes"],
  ["fr", 75, "soixante-quinze centièmes"],
  ["fr", 81, "quatre-vingt-un centièmes"],
  ["fr", 97, "quatre-vingt-dix-sept centièmes"],
  ["de", 61, "einundsechzig Hundertstel"],
  ["ja", 62, "100分の1が62こ"],
])("in %s, %i hundredths are %s", (locale, count, words) => expect(say(locale, inWords(count))).toBe(words));
