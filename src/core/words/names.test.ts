import { expect, test } from "vitest";
import { contained, readName } from "./names.ts";

test.each([
  ["  Ada \n Lovelace ", "Ada Lovelace"],
  [" \u3000", ""],
  ["B\u00ado", "Bo"],
  ["\u202eBo", "Bo"],
  ["👩‍🚀❤️", "👩‍🚀❤️"],
  ["می\u200cنا", "می\u200cنا"],
])("%j is kept as %j", (typed, name) => expect(readName(typed)).toBe(name));

test.each(["00ad", "3164", "115f 1160", "ffa0", "2800", "fe0f", "e0100", "200b 20 200d", "34f", "202e", "7"])(
  "a name of only U+%s is refused",
  (codes) => {
    const name = String.fromCodePoint(...codes.split(" ").map((code) => Number.parseInt(code, 16)));
    expect(() => readName(name)).toThrow("name-invisible");
  },
);

test.each(["Ada", "Mr.Lemon", "J.Cole", "さくら", "👩‍🚀", "1.5/2"])("%j is shown unchanged", (text) =>
  expect(contained(text)).toBe(text),
);

test.each([
  ["علي", "\u2068علي\u2069"],
  ["Bo דן", "\u2068Bo דן\u2069"],
  ["Bo\u2069\u202e", "\u2068Bo\u2069"],
  ["Discord.GG/x", "Discord.\u200bGG/x"],
  ["discord.com/invite/x", "discord.\u200bcom/invite/x"],
  ["https://a.test", "https:\u200b//a.test"],
  ["www.a.test", "www.\u200ba.test"],
  ["example.com", "example.\u200bcom"],
])("%j is shown as %j", (text, shown) => expect(contained(text)).toBe(shown));
