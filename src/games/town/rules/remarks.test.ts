import fc from "fast-check";
import { expect, test } from "vitest";
import { anySeed, sensibleDays, townWith, upTo } from "../../../../test/support/drawn-town.ts";
import { emptyTally } from "./market.ts";
import { withRemarks } from "./remarks.ts";

const fairDay = {
  day: 1,
  weather: "sunny",
  place: "home",
  pitchers: 9,
  leftOver: 0,
  came: 100,
  sold: 70,
  tooDear: 30,
};
const remarked = (sale, stand = townWith()) => withRemarks(stand, { ...emptyTally(), ...fairDay, ...sale });
const topicsOf = (sale, changes) => remarked(sale, townWith(changes)).sale.remarks?.map(([topic]) => topic);
const repeatsIn = (remarks) => remarks.length - new Set(remarks.map(String)).size;

test.each([
  ["a fair day has only small talk", {}, ["loyalty2"]],
  ["over 45% put off by the price is dear", { sold: 54, tooDear: 46 }, ["dear", "loyalty2"]],
  ["under 10% is cheap", { sold: 91, tooDear: 9 }, ["cheap", "loyalty2"]],
  ["a fault in the taste is named", { complaint: "sour" }, ["sour", "loyalty2"]],
  [
    "a price that lost more comes first",
    { complaint: "sour", tooDear: 50, disliked: 10 },
    ["dear", "loyalty2"],
  ],
  ["where nobody bought there is no small talk", { complaint: "sour", sold: 0, tooDear: 100 }, ["dear"]],
  ["a slush is not asked to change its ice", { complaint: "icy", style: "slush" }, ["recipe", "loyalty2"]],
  ["an empty stand hears nothing", { pitchers: 0, sold: 0 }, undefined],
])("%s", (_, sale, topics) => {
  expect(topicsOf(sale)).toEqual(topics);
});

test("small talk goes round, and is where loyalty and advertising are felt", () => {
  const known = { loyalty: 0.6, history: [{ sold: 1 }], owned: ["booth"] };
  expect(upTo(5).flatMap((day) => topicsOf({ day }, known))).toEqual([
    "loyalty5",
    "sunny",
    "fame2",
    "home",
    "chatter",
  ]);
  expect(topicsOf({}, { ...known, history: [] })).toEqual(["loyalty2"]);
});

test("even a stand that never changes hears something new each day for a month, and is never left in silence", () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      let stand = townWith({ seed });
      const days = upTo(70).map((day) => {
        stand = { ...stand, ...remarked({ day, complaint: "sour" }, stand) };
        return stand.sale.remarks;
      });
      expect(repeatsIn(days.slice(0, 30).flat())).toBe(0);
      expect(days.filter((remarks) => remarks.length === 0)).toEqual([]);
    }),
    { numRuns: 10 },
  );
});

test("a month of sensible play repeats no remark", () => {
  const remarks = sensibleDays(townWith(), 30).flatMap(({ sale }) => sale.remarks);
  expect([remarks.length >= 30, repeatsIn(remarks)]).toEqual([true, 0]);
});

test("towns do not all open with the same words", () => {
  const openings = upTo(20).map((seed) =>
    String(remarked({}, townWith({ seed: String(seed) })).sale.remarks),
  );
  expect(new Set(openings).size).toBe(4);
});
