import { expect, test, vi } from "vitest";
import { plainKeyv } from "./support/folders.ts";
import { wiredDiscord } from "./support/wired.ts";

const HOST = "127.0.0.1";

async function healthOf(bot) {
  const [, port] = await bot.printed(/"address":"127\.0\.0\.1","port":(\d+)/);
  return async (path = "/healthz") => {
    const response = await fetch(`http://${HOST}:${port}${path}`);
    return `${response.status} ${await response.text()}`.trim();
  };
}

test("/healthz is 200 while the gateway and the store work, and 503 while either does not", async () => {
  const { server, path, start } = await wiredDiscord();
  const bot = await start({ HOST, HEALTH_PORT: "0" });
  const health = await healthOf(bot);
  expect([await health(), await health("/")]).toEqual(["200 ok", expect.stringMatching(/^404/)]);

  const saves = plainKeyv(path);
  await saves.query(
    "CREATE TRIGGER full BEFORE INSERT ON keyv BEGIN SELECT RAISE(FAIL, 'disk is full'); END",
  );
  expect(await health()).toBe("503 The store cannot save");
  await saves.query("DROP TRIGGER full");
  expect(await health()).toBe("200 ok");

  const mend = server.cutGateway();
  await vi.waitUntil(async () => (await health()) === "503 The gateway is not connected", 30_000);
  mend();
  await bot.printed(/The gateway is back/);
  expect([await health(), await bot.stop()]).toEqual(["200 ok", 0]);
});

test("/healthz is 503 until every shard is up", async () => {
  const { server, spawnBot } = await wiredDiscord({ shards: 3 });
  const health = await healthOf(spawnBot({ HOST, HEALTH_PORT: "0" }));
  await vi.waitUntil(() => server.identified.length > 0, 30_000);
  expect(await health()).toBe("503 The gateway is not connected");
});

test("a HEALTH_PORT that is taken ends the bot before it logs in", async () => {
  const { server, spawnBot } = await wiredDiscord();
  const bot = spawnBot({ HOST, HEALTH_PORT: new URL(server.env.DISCORD_API_URL).port });
  expect([await bot.exited, bot.output, server.identified]).toEqual([
    1,
    expect.stringMatching(/^Port \d+ is taken.*HEALTH_PORT.*\n$/),
    [],
  ]);
});
