import { expect, test } from "vitest";
import { brokenClaims, measureBalance, seedsNamed } from "../bench/town-balance.ts";
import { regions } from "../src/games/town/content.ts";

test.each(Object.keys(regions))(
  "the balance of %s holds on a few seeds",
  (region) => {
    expect(brokenClaims(measureBalance(region, seedsNamed("guard", 20), 2))).toEqual([]);
  },
  180_000,
);
