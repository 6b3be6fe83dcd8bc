import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { localGame } from "./support/local.ts";
import { run } from "./support/wired.ts";

async function call(address, path, headers = {}, body = undefined) {
  const options = {
    path,
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
  };
  const [response] = await once(request(address, options).end(body), "response");
  return [response.statusCode, await text(response)];
}

test("with no token it serves the page, and says how to go live", async () => {
  const { address, program } = await localGame([]);
  await program.printed(/Reset Token.*DISCORD_TOKEN/s);
  expect(await call(address, "/")).toEqual([200, expect.stringContaining("Lemonade Stand")]);
  expect(await program.stop()).toBe(0);
});

test("it refuses strangers and bad requests, and goes on serving", async () => {
  const { address } = await localGame();
  const name = (typed) => JSON.stringify({ name: typed });
  const status = async (...args) => (await call(address, ...args))[0];
  expect(await status("/", { host: "example.test" })).toBe(403);
  expect(await status("/api/players", { origin: "http://example.test" }, name("Bo"))).toBe(403);
  expect(await status("/api/players", {}, name("x".repeat(20_000)))).toBe(413);
  expect(await status("/api/players", { "transfer-encoding": "chunked" }, name("x".repeat(20_000)))).toBe(
    413,
  );
  expect(await status("/api/players", { "content-type": "text/plain" }, name("Bo"))).toBe(415);
  expect(await status("/api/interactions", {}, "{")).toBe(400);
  expect(await status("/../package.json")).toBe(404);
  expect(await call(address, "/api/players", {}, name(" "))).toEqual([400, "A name has 1 to 32 characters."]);
  expect(await status("/api/players", { origin: address }, name("Bo"))).toBe(200);
});

test("a taken port is named, with the fix", async () => {
  const { address, folder } = await localGame();
  const second = run(["web"], folder, { PORT: new URL(address).port });
  expect(await second.exited).toBe(1);
  expect(second.output).toMatch(/^Port \d+ is taken by another program. Set PORT/);
});
