import fc from "fast-check";
import { expect, test } from "vitest";
import { playRun } from "../../../bench/baristas.ts";
import { categories, ingredientsOf, ordersFor, timePerOrder } from "./menu.ts";
import {
  add,
  control,
  controlsIn,
  neededPart,
  newShop,
  nextDay,
  passTime,
  pause,
  resume,
  start,
  stop,
} from "./rules.ts";
import { shopSchema } from "./state.ts";

const opened = (changes = {}) => start({ ...newShop("seed", "keys"), ...changes }, 0);
const serve = (shop) => shop.queue[0].parts.slice(shop.partsDone).reduce(add, shop);
const slip = (shop) => add(shop, neededPart(shop) === "hot" ? "cold" : "hot");

test("a week runs from 1 order on Monday to 7 on Sunday, each day ending on a summary", () => {
  let shop = opened();
  const days = [];
  while (shop.week === 1) {
    days.push(shop.queue.length);
    while (shop.phase === "running") shop = serve(shop);
    expect(shop.phase).toBe("summary");
    shop = nextDay(shop, 0);
  }
  expect([days, shop.weekday, shop.sales]).toEqual([[1, 2, 3, 4, 5, 6, 7], 1, 100 + 28 * 10]);
});

test.each([
  [1, 1],
  [2, 1],
  [3, 2],
  [6, 3],
])("a drink of week %i is a size, a coffee, %i toppings and a temperature", (week, toppings) => {
  const categoryOf = (part) => categories.find((category) => ingredientsOf(category).includes(part));
  for (const { parts } of ordersFor({ ...newShop("seed", "keys"), week, weekday: 7 })) {
    expect(parts.map(categoryOf)).toEqual([
      "size",
      "coffee",
      ...Array(toppings).fill("toppings"),
      "temperature",
    ]);
  }
});

test.each([
  [0, 110],
  [6000, 108],
  [15_000, 105],
])("a drink served after %i ms leaves sales at %i", (time, sales) => {
  expect(serve(passTime(opened(), time)).sales).toBe(sales);
});

test("a wrong ingredient costs 5 × the multiplier, and restarts the drink but not its clock", () => {
  const begun = passTime(add(opened(), neededPart(opened())), 4000);
  const shop = slip(slip(begun));
  expect(shop).toMatchObject({ sales: 85, multiplier: 3, partsDone: 0, clock: 4000, queue: begun.queue });
  expect(nextDay(serve(shop), 0).multiplier).toBe(1);
});

test("each order expires at its own deadline, for 10 × the multiplier, and the next steps up", () => {
  const wednesday = opened({ weekday: 3 });
  expect(passTime(wednesday, 15_000).queue).toHaveLength(3);
  expect(passTime(wednesday, 15_001)).toMatchObject({
    sales: 90,
    multiplier: 2,
    queue: [{ number: 2 }, { number: 3 }],
  });
  expect(passTime(wednesday, 1e9)).toMatchObject({ sales: 40, multiplier: 4, phase: "summary" });
});

test("the shop closes below 0, not at 0, and the best is kept through a reset", () => {
  expect(slip(opened({ sales: 5 })).phase).toBe("running");
  const closed = passTime(serve(opened({ weekday: 7 })), 1e9);
  expect(closed).toMatchObject({ phase: "closed", sales: -40, best: 110 });
  expect(control(closed, "reset", 0, "new")).toMatchObject({
    phase: "ready",
    week: 1,
    sales: 100,
    best: 110,
  });
  expect(stop(serve(opened()))).toMatchObject({ phase: "closed", sales: 110, best: 110 });
});

test("a pause stops every clock, and takes no ingredients", () => {
  const paused = pause(passTime(opened(), 14_000));
  expect(slip(passTime(paused, 1e9))).toBe(paused);
  expect(passTime(resume(paused, 1e9), 1e9 + 1000).sales).toBe(100);
  expect(passTime(resume(paused, 1e9), 1e9 + 1001).sales).toBe(90);
});

test("time shrinks every week, from 15 s and 10 s by keys and 26 s by buttons", () => {
  const times = (pace) => Array.from({ length: 30 }, (_, index) => timePerOrder({ pace, week: index + 1 }));
  expect([...times("keys").slice(0, 2), times("buttons")[0]]).toEqual([15_000, 10_000, 26_000]);
  for (const list of [times("keys"), times("buttons")]) {
    expect([...new Set(list)].sort((a, b) => b - a)).toEqual(list);
  }
});

test("whatever is pressed, the shop stays valid and its sales are the sum of its news", () => {
  const press = fc.constantFrom("needed", "needed", "needed", "milk", ...Object.values(controlsIn).flat());
  fc.assert(
    fc.property(fc.array(fc.tuple(press, fc.nat(9000)), { maxLength: 200, size: "max" }), (presses) => {
      let [shop, now] = [opened(), 0];
      for (const [name, wait] of presses) {
        now += wait;
        shop = passTime(shop, now);
        shop = ["needed", "milk"].includes(name)
          ? add(shop, name === "needed" ? neededPart(shop) : name)
          : control(shop, name, now, String(now));
        expect(shopSchema.parse(shop).sales).toBe(
          shop.news.reduce((sales, { amount }) => sales + amount, 100),
        );
      }
    }),
  );
});

test.each([
  ["keys", 1.5],
  ["buttons", 3],
])("by %s, quicker and more accurate players last longer", (pace, seconds) => {
  const weeks = (secondsAPress, accuracy) =>
    Array.from({ length: 30 }, (_, seed) => playRun(`test-${seed}`, pace, { secondsAPress, accuracy }).week);
  const total = (list) => list.reduce((a, b) => a + b);
  expect(Math.min(...weeks(seconds, 0.97))).toBeGreaterThanOrEqual(2);
  expect(total(weeks(seconds / 2, 0.97))).toBeGreaterThan(total(weeks(seconds, 0.97)));
  expect(total(weeks(seconds, 0.97))).toBeGreaterThan(total(weeks(seconds, 0.85)));
});
