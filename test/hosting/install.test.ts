import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/folders.ts";
import { expectADay, hostShell, sqlite3Version, start } from "../support/installing.ts";
import { wiredDiscord } from "../support/wired.ts";

const [, packageInTheDocs] = /echo '(.+)' > package\.json/.exec(readFileSync("docs/hosting.md", "utf8"));

async function packed(shell) {
  const folder = temporaryFolder();
  await shell(".", "npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

async function expectPages(game) {
  const [address] = await game.printed(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  for (const page of ["/", "/main.js", "/coffee/", "/teacher"])
    expect((await fetch(address + page)).status).toBe(200);
}

test.each([
  ["npm pack", packed],
  ["the last commit's git URL", () => `git+${pathToFileURL(".")}`],
])("installed from %s, bot, web and play work, and saves stay out of node_modules", async (_, source) => {
  const [{ ada, server, folder, path }, shell] = [await wiredDiscord(), await hostShell()];
  writeFileSync(join(folder, "package.json"), packageInTheDocs);
  await shell(folder, "npm", "install", "--no-audit", await source(shell));
  expect(sqlite3Version(folder)).toMatch(/^6\./);
  const program = join(folder, "node_modules/.bin/lemonade-stand");

  await start([program, "bot"], folder, server.env).printed(/is ready/);
  await expectADay(ada);
  await expectPages(start([program, "web"], folder, { PORT: "0" }));

  const game = start([program, "play"], folder);
  game.child.stdin.end("1\n50\n40\n");
  expect([await game.exited, game.output]).toEqual([0, expect.stringContaining("Bought 50 lemons")]);

  const installed = readdirSync(join(folder, "node_modules/lemonade-stand-bot"), { recursive: true });
  expect([existsSync(path), installed.filter((file) => /\.sqlite|\.env$/.test(file))]).toEqual([true, []]);
  await expect(shell(folder, "node", "-e", 'import("lemonade-stand-bot")')).rejects.toThrow(
    "ERR_PACKAGE_PATH_NOT_EXPORTED",
  );
});

test("a clone of the last commit starts as a game panel starts it, with an empty volume on data/", async () => {
  const [{ ada, server, folder, path }, shell] = [await wiredDiscord(), await hostShell()];
  await shell(".", "git", "clone", "--quiet", ".", folder);
  await shell(folder, "npm", "install", "--no-audit", "--omit=dev");
  expect(existsSync(join(folder, "node_modules/typescript"))).toBe(false);
  rmSync(join(folder, "data"), { recursive: true });
  mkdirSync(join(folder, "data"));
  await expect(shell(folder, "npm", "run", "build")).rejects.toThrow("Build before a volume is mounted");

  await start(["."], folder, server.env).printed(/is ready/);
  await expectADay(ada);
  expect(existsSync(path)).toBe(true);
  await expectPages(start(["."], folder, { PORT: "0" }));

  const env = { PATH: process.env.PATH, LANG: "en_US.UTF-8", npm_config_update_notifier: "false" };
  const options = { cwd: folder, env, input: "1\n50\n40\n", encoding: "utf8" };
  expect(execFileSync("npm", ["start", "--", "play"], options)).toContain("Bought 50 lemons");
});
