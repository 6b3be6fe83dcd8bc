import fc from "fast-check";
import { expect, test } from "vitest";
import { coffee } from "./game.ts";
import { newShop, pause, start } from "./rules.ts";

const opened = { shop: start(newShop("seed", "buttons"), 0), presses: 1, lastPress: "", process: 0 };
const caughtUp = (counter, now, waited) => coffee.catchUp(counter, { now, waited, startedAt: 0 })[0];

test.each([
  [28_000, 2000, 100],
  [28_001, 2000, 90],
  [28_000, 0, 90],
])("a press at %i ms, after a wait of %i ms for the bot, finds sales at %i", (now, waited, sales) => {
  expect(caughtUp(opened, now, waited).shop.sales).toBe(sales);
});

test("a wait that is longer than the time since the last press is not banked", () => {
  const early = caughtUp(opened, 500, 2000);
  expect([early.shop.clock, caughtUp(early, 1500, 0).shop.clock]).toEqual([0, 1000]);
});

test("a wait earns nothing in a pause", () => {
  const paused = { ...opened, shop: pause(opened.shop) };
  expect(caughtUp(paused, 5000, 2000)).toBe(paused);
});

test("an action that comes again is not credited again, whatever came between", () => {
  fc.assert(
    fc.property(fc.nat(9000), fc.nat(9000), fc.nat(9000), (now, waited, gap) => {
      const later = caughtUp(caughtUp(opened, now, waited), now + gap, 0);
      expect(later.shop.clock).toBe(Math.max(0, now - waited) + gap);
      expect(caughtUp(later, now, waited)).toEqual(later);
    }),
  );
});
