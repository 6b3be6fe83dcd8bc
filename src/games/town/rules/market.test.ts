import { expect, test } from "vitest";
import { randomFor } from "../../../core/random.ts";
import { perGroup } from "./demand.ts";
import { trade } from "./market.ts";

const stall = ({ appeal = 1, ...changes }) => ({
  price: 0,
  cups: Infinity,
  pull: 1,
  loyalty: 0.5,
  budget: { children: 100, adults: 200, tourists: 300 },
  appeal: perGroup(() => appeal),
  ...changes,
});
const adults = { children: 0, adults: 1, tourists: 0 };
const tallies = (stalls, compares = 0, people = adults) =>
  trade(stalls.map(stall), { size: 1000, people, compares }, randomFor("people"), randomFor("choices"));
const about = (count) => expect.closeTo(count, -2);

test.each([
  [100, 970],
  [200, 500],
  [240, 287],
  [405, 0],
])("of 1,000 whose middle budget is $2, a price of %i¢ sells to about %i", (price, sold) => {
  expect(tallies([{ price }])).toMatchObject([
    { came: 1000, sold: about(sold), tooDear: about(1000 - sold), disliked: 0 },
  ]);
});

test("nobody pays over twice the middle budget, and each group has its own", () => {
  expect(tallies([{ price: 205 }], 0, { children: 1, adults: 0, tourists: 0 })[0].sold).toBe(0);
});

test("whoever would have paid for a good drink blames the taste", () => {
  expect(tallies([{ price: 200, appeal: 0.2 }])).toMatchObject([
    { sold: 0, disliked: about(500), tooDear: about(500) },
  ]);
});

test.each([
  ["a bargain pleases fully", {}, 1000],
  ["a fine drink pleases no more than fully", { appeal: 1.4 }, 1000],
  ["a poor drink pleases less", { appeal: 0.7 }, 700],
  ["a passer-by minds little", { price: 900, appeal: 1.4 }, 250],
  ["a passer-by minds a poor drink more", { price: 900, appeal: 0.4 }, 100],
  ["being turned away is worst", { cups: 0 }, 0],
])("%s", (_, changes, satisfaction) => {
  expect(tallies([changes])[0].satisfaction).toBeCloseTo(satisfaction, -1);
});

test("a buyer who paid nearly all that they would is only 60% pleased", () => {
  const [{ sold, tooDear, satisfaction }] = tallies([{ price: 395 }]);
  expect((satisfaction - 0.25 * tooDear) / sold).toBeCloseTo(0.6, 1);
});

test("first looks go by pull", () => {
  expect(tallies([{ pull: 3 }, { pull: 1 }, { pull: 0 }])).toMatchObject([
    { came: about(750) },
    { came: about(250) },
    { came: 0 },
  ]);
});

test("only a share compare stands, and they see 4 at most", () => {
  expect(tallies([{}, { pull: 0 }], 0.3)).toMatchObject([{ came: 1000 }, { came: about(300) }]);
  expect(tallies(Array(6).fill({}), 1).reduce((looks, { came }) => looks + came, 0)).toBe(4000);
});

test.each([
  ["price", { price: 20 }, { price: 40 }, 745],
  ["taste", { appeal: 1.1 }, {}, 745],
  ["loyalty", { loyalty: 0.9 }, {}, 745],
  ["whim", {}, {}, 500],
])("those who compare buy once, and are swayed by %s", (_, better, worse, sold) => {
  const [second, first] = tallies([worse, better], 1);
  expect(first).toMatchObject({ sold: about(sold), toRivals: second.sold });
  expect(first.sold + second.sold).toBe(1000);
});

test("a stand that sells out sends its customers on, and those lost to a rival leave loyalty as it was", () => {
  expect(tallies([{ cups: 10, appeal: 5 }, {}], 1)).toMatchObject([
    { sold: 10, soldOut: 990 },
    { sold: 990, toRivals: 10 },
  ]);
  expect(tallies([{ appeal: 5 }, {}], 1)[1]).toMatchObject({ toRivals: 1000, satisfaction: 500 });
});
