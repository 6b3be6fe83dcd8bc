import { expect, test } from "vitest";
import { batched } from "./batch.ts";

test("what waits together goes as one trip, and other work gets in between its answers", async () => {
  const happened = [];
  const double = batched(async (items) => {
    happened.push(`trip of ${items}`);
    return (item) => 2 * item;
  });
  await Promise.all([
    double(1).then((result) => {
      happened.push(result);
      process.nextTick(() => happened.push("other work"));
    }),
    double(2).then((result) => happened.push(result)),
  ]);
  expect(happened).toEqual(["trip of 1,2", 2, "other work", 4]);
});
