import { execFile } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../support/folders.ts";
import { launch } from "../support/process.ts";
import { wiredDiscord } from "../support/wired.ts";

const npm = async (cwd, ...args) =>
  (await promisify(execFile)("npm", args, { cwd, env: { ...process.env, JOBS: "max" } })).stdout;

async function packed() {
  const folder = temporaryFolder();
  await npm(".", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ["npm pack", packed],
  ["the last commit's git URL", () => `git+${pathToFileURL(".")}`],
])("installed from %s, bot, web and play work, and saves stay out of node_modules", async (_, source) => {
  const { ada, server, folder, path } = await wiredDiscord();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ allowScripts: { sqlite3: true } }));
  await npm(folder, "install", "--no-audit", await source());
  function start(command, env) {
    const program = launch([join(folder, "node_modules/.bin/lemonade-stand"), command], folder, env);
    onTestFinished(() => program.stop("SIGKILL").then(() => {}));
    return program;
  }

  await start("bot", server.env).printed(/is ready/);
  const sold = await ada.typeAll("/buy lemons:5 sugar:2", "/make pitchers:1", "/sell");
  expect([sold.day, Object.keys(sold.files)]).toEqual([2, ["scene-1.jpeg"]]);

  const [address] = await start("web", { PORT: "0" }).printed(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  for (const page of ["/", "/main.js", "/coffee/", "/teacher"])
    expect((await fetch(address + page)).status).toBe(200);

  const game = start("play");
  game.child.stdin.end("1\n50\n40\n");
  expect([await game.exited, game.output]).toEqual([0, expect.stringContaining("Bought 50 lemons")]);

  const installed = readdirSync(join(folder, "node_modules/lemonade-stand-bot"), { recursive: true });
  expect([existsSync(path), installed.filter((file) => /\.sqlite|\.env$/.test(file))]).toEqual([true, []]);
});
