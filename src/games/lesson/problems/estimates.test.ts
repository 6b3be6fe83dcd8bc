import fc from "fast-check";
import { expect, test } from "vitest";
import { randomFor } from "../../../core/random.ts";
import { estimateOf, operations, resultOf, wrongEstimates } from "./estimates.ts";

test.each([
  ["divide", 15, 8, { a: 16, b: 8, result: 2 }],
  ["divide", 203, 8, { a: 240, b: 8, result: 30 }],
  ["add", 27, 43, { a: 30, b: 40, result: 70 }],
  ["multiply", 5, 180, { a: 5, b: 200, result: 1000 }],
  ["subtract", 12_505, 5275, { a: 13_000, b: 5000, result: 8000 }],
])("to %s %i and %i is about %j", (operation, a, b, easy) =>
  expect(estimateOf(operation, a, b)).toMatchObject(easy),
);

test("numbers that are easy already are not estimated, nor is a quotient that lies halfway", () => {
  expect(estimateOf("divide", 14, 4)).toBeUndefined();
  expect([estimateOf("divide", 24, 8), estimateOf("subtract", 500, 485)]).toEqual([undefined, undefined]);
});

test("the wrong estimates are of the right one's size, and at least twice as far from the answer", () => {
  const sums = [
    fc.constantFrom(...operations),
    fc.integer({ min: 20, max: 9999 }),
    fc.integer({ min: 2, max: 19 }),
  ];
  fc.assert(
    fc.property(...sums, fc.string(), (operation, a, b, seed) => {
      const [easy, exact] = [estimateOf(operation, a, b), resultOf(operation, a, b)];
      fc.pre(easy !== undefined);
      for (const wrong of wrongEstimates(easy, randomFor(seed))) {
        expect(Math.max(wrong / easy.result, easy.result / wrong)).toBeLessThanOrEqual(5);
        expect(Math.abs(wrong - exact) + 1e-9).toBeGreaterThan(2 * Math.abs(easy.result - exact));
      }
    }),
  );
});
