import { expect, test } from "vitest";
import { wiredDiscord } from "./wired.ts";

export function twoProcessesContract(emptyStore) {
  test("one player racing from two servers on two processes has each move count once", async () => {
    const { url } = await emptyStore();
    const { ada, server, start } = await wiredDiscord({ shards: 2 });
    await Promise.all(["0", "1"].map((id) => start({ DATABASE_URL: url, SHARDS: id, SHARD_COUNT: "2" })));
    expect(server.identified.map(({ shard }) => shard).sort()).toEqual([
      [0, 2],
      [1, 2],
    ]);
    const [here, there] = [2n, 3n].map((shard) => ada.in(String(shard << 22n)));
    const both = (line) => [here.type(line), there.type(line)];

    const big = await Promise.all(both("/buy lemons:60"));
    expect(big.filter(({ refusal }) => refusal)).toHaveLength(1);
    const small = await Promise.all(Array.from({ length: 20 }, () => both("/buy sugar:1")).flat());
    expect(new Set(small.map((reply) => reply.field("Sugar"))).size).toBe(40);
    const ready = await there.type("/make pitchers:1");
    expect([ready.field("Cash"), ready.field("Lemons")]).toEqual(["$20.00", "55"]);
    const sales = await Promise.all([here.press("Sell", ready), there.press("Sell", ready)]);
    expect(sales.map(({ day }) => day)).toEqual([2, 2]);
  });
}
