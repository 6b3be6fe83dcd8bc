import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { plainKeyv } from "../support/folders.ts";
import { wiredDiscord } from "../support/wired.ts";

const lemonsIn = (reply) => Number(reply.field("Lemons").replaceAll(",", ""));

test("100 kills with signal 9 under load lose nothing confirmed, and replays apply nothing twice", async () => {
  const { discord, path, start } = await wiredDiscord();
  // An action is replayed after the restart, which on a slow machine takes longer than its token would last.
  discord.waitForEver();
  let bot = await start();
  const shoppers = Array.from({ length: 25 }, () => ({ player: discord.player(), confirmed: 0 }));
  const saves = plainKeyv(path);
  for (const { player } of shoppers) {
    await player.type("/stand");
    await saves.patch(`discord:run:classic:${player.id}`, { cash: 1e9 });
  }
  // Otherwise this connection would keep the log's index alive, and the bot would never have to recover it.
  await saves.close();
  let savedButUnanswered = 0;

  async function shopUntilKilled(shopper) {
    for (;;) {
      shopper.last = shopper.player.commandInteraction("/buy lemons:1");
      const reply = await Promise.race([shopper.player.send(shopper.last), bot.exited]);
      if (!reply) return;
      expect(lemonsIn(reply)).toBe(++shopper.confirmed);
    }
  }

  async function checkAndReplay(shopper) {
    const extra = lemonsIn(await shopper.player.type("/stand")) - shopper.confirmed;
    expect([0, 1]).toContain(extra);
    savedButUnanswered += extra;
    expect(lemonsIn(await shopper.player.send(shopper.last))).toBe(++shopper.confirmed);
  }

  for (let kill = 0; kill < 100; kill++) {
    const shopping = Promise.all(shoppers.map(shopUntilKilled));
    await sleep(20 + ((kill * 37) % 150));
    await bot.stop("SIGKILL");
    await shopping;
    bot = await start();
    await Promise.all(shoppers.map(checkAndReplay));
  }
  // The kills did land between a write and its reply.
  expect(savedButUnanswered).toBeGreaterThan(0);
});
