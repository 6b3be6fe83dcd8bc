import fc from "fast-check";
import { expect, test } from "vitest";
import { firstIdAt } from "../../util/snowflake.ts";
import { hasSeen, nothingSeen, see } from "./applied.ts";

const idAt = (milliseconds) => firstIdAt(Date.UTC(2027, 0, 1) + milliseconds);

test("an action once seen is always seen, in whatever order and after whatever gaps", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100_000).map(idAt), { maxLength: 300, size: "max" }), (ids) => {
      const seen = ids.reduce(see, nothingSeen);
      expect(ids.filter((id) => !hasSeen(seen, id))).toEqual([]);
      expect(hasSeen(seen, idAt(100_001))).toBe(false);
    }),
  );
});

test("a process that is 100 actions behind another loses none of its own", () => {
  let seen = nothingSeen;
  for (let step = 0; step < 200; step++) {
    const id = idAt((step + 100) % 200);
    expect(hasSeen(seen, id)).toBe(false);
    seen = see(seen, id);
  }
});
