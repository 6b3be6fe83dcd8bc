import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { temporaryFolder } from "./folders.ts";
import { launch } from "./process.ts";

export const sqlite3Version = (folder) =>
  JSON.parse(readFileSync(join(folder, "node_modules/sqlite3/package.json"), "utf8")).version;

/**
 * A way to run a host's commands. sqlite3's installer is given this checkout's binary in place of its
 * download, since compiling takes minutes. It takes it only for the same version.
 */
export async function hostShell() {
  const prebuilds = temporaryFolder();
  const env = { ...process.env, JOBS: "max", npm_config_sqlite3_local_prebuilds: prebuilds };
  const shell = async (cwd, command, ...args) =>
    (await promisify(execFile)(command, args, { cwd, env })).stdout;
  const name = `sqlite3-v${sqlite3Version(".")}-napi-v6-${process.platform}-${process.arch}.tar.gz`;
  await shell("node_modules/sqlite3", "tar", "czf", join(prebuilds, name), "build/Release/node_sqlite3.node");
  return shell;
}

export function start(...how) {
  const program = launch(...how);
  onTestFinished(() => program.stop("SIGKILL").then(() => {}));
  return program;
}

/** A day takes the words, the numbers, the art, the fonts and the store. */
export async function expectADay(player) {
  const sold = await player.typeAll("/buy lemons:5 sugar:2", "/make pitchers:1", "/sell");
  expect([sold.day, Object.keys(sold.files)]).toEqual([2, [expect.stringMatching(/^scene-1\./)]]);
}
