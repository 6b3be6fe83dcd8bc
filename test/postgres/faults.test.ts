import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { emptySqlite } from "../support/folders.ts";
import { ownPostgres } from "../support/postgres.ts";
import { password } from "../support/postgres-server.ts";
import { backup, wiredDiscord } from "../support/wired.ts";

const postgres = ownPostgres();

async function botOnPostgres() {
  const [saves, wired] = [await postgres.emptyStore(), await wiredDiscord()];
  return { ...saves, ...wired, bot: await wired.start({ DATABASE_URL: saves.url }) };
}

test.each(["fast", "immediate"])(
  "a %s restart under load loses nothing, and applies nothing twice",
  async (mode) => {
    const { discord, bot } = await botOnPostgres();
    let isBack = false;
    async function shop(player) {
      let [confirmed, inDoubt] = [0, 0];
      while (!isBack && confirmed + inDoubt < 190) {
        const { refusal } = await player.type("/buy sugar:1");
        if (!refusal) confirmed++;
        else if (!refusal.includes("nothing was changed")) inDoubt++;
      }
      const sugar = Number.parseInt((await player.type("/buy sugar:1")).field("Sugar"), 10) - 1;
      expect(sugar).toBeGreaterThanOrEqual(confirmed);
      expect(sugar).toBeLessThanOrEqual(confirmed + inDoubt);
    }
    const shopping = Promise.all(Array.from({ length: 20 }, () => shop(discord.player())));
    for (const downtime of [0, 2500]) {
      await sleep(300);
      await postgres.stop(mode);
      await sleep(downtime);
      await postgres.start();
    }
    isBack = true;
    await shopping;
    expect([await bot.stop(), bot.output.includes(password)]).toEqual([0, false]);
    expect(bot.output).toMatch(/did not answer in time|connection to the store was lost/);
  },
);

test("a locked row holds up only its player, and a locked table gets 'try again'", async () => {
  const { ada, discord, query } = await botOnPostgres();
  await ada.type("/buy lemons:1");
  await query("BEGIN; SELECT * FROM keyv FOR UPDATE");
  const [held, free] = await Promise.all([
    ada.type("/buy lemons:1"),
    discord.player("Bo").type("/buy lemons:7"),
  ]);
  await query("LOCK keyv");
  const locked = await ada.type("/buy lemons:1");
  await query("COMMIT");
  for (const { refusal } of [held, locked]) expect(refusal).toContain("nothing was changed");
  expect([free.field("Lemons"), (await ada.type("/buy lemons:1")).field("Lemons")]).toEqual(["7", "2"]);
});

test("a read-only database is reported with a reference, and the log holds no password", async () => {
  const { ada, bot, name, query } = await botOnPostgres();
  await ada.type("/buy lemons:1");
  await query(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await query(
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}' AND pid <> pg_backend_pid()`,
  );
  const [, reference] = /`(\w+)`/.exec((await ada.type("/buy lemons:1")).refusal);
  await bot.printed(new RegExp(`read-only transaction.*"reference":"${reference}"`));
  expect([(await ada.type("/stand")).field("Lemons"), bot.output.includes(password)]).toEqual(["1", false]);
});

test.each([
  ["password", (url) => url.replace(password, `${password}2`)],
  ["database", (url) => `${url}x`],
  ["address", (url) => url.replace(/:\d+\//, ":port/")],
])("a wrong %s ends the bot with the fix, and is not printed", async (_, spoil) => {
  const bot = (await wiredDiscord()).spawnBot({ DATABASE_URL: spoil((await postgres.emptyStore()).url) });
  expect([await bot.exited, bot.output]).toEqual([1, expect.stringContaining("DATABASE_URL")]);
  expect(bot.output).not.toContain(password);
});

test("a backup carries the stands from SQLite to PostgreSQL, and back", async () => {
  const [first, middle, last] = [emptySqlite(), await postgres.emptyStore(), emptySqlite()];
  const { ada, folder, start } = await wiredDiscord();
  for (const [step, [from, to]] of [
    [first, middle],
    [middle, last],
  ].entries()) {
    const bot = await start({ DATABASE_URL: from.url });
    await ada.type("/buy lemons:10");
    expect((await backup(folder, from.url, `${step}.gz`)).code).toBe(0);
    await bot.stop();
    expect((await backup(folder, to.url, "--restore", `${step}.gz`)).code).toBe(0);
  }
  expect((await backup(folder, middle.url, "--restore", "0.gz")).output).toContain("already holds saves");
  await start({ DATABASE_URL: last.url });
  expect((await ada.fill("Buy", { lemons: "1", sugar: "0" })).field("Lemons")).toBe("21");
});
