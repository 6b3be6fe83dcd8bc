import { expect, test } from "vitest";
import { customersFrom } from "./replay.ts";

test("those who passed by are spread through the day, and it sells out only after its last sale", () => {
  expect(customersFrom({ sold: 4, soldOut: 2, tooDear: 2, toRivals: 1 })).toBe("bbdbrbodo");
  expect(customersFrom({})).toBe("");
});
