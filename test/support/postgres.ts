import { execFile } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import KeyvPostgres from "@keyv/postgres";
import Keyv from "keyv";
import pg from "pg";
import { afterAll, beforeAll, onTestFinished } from "vitest";

export const password = "sour-and-secret";

/** Debian keeps the server's programs off the PATH. */
function programPath(name) {
  const debian = "/usr/lib/postgresql";
  return existsSync(debian) ? join(debian, readdirSync(debian).sort().at(-1), "bin", name) : name;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A PostgreSQL of this test file's own, so that its tests may restart it. */
export function ownPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "lemonade-postgres-"));
  // It refuses to run as root.
  const owner = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const run = (name, args) =>
    promisify(execFile)(programPath(name), args, { ...owner, cwd: folder, env: { PATH: process.env.PATH } });
  let [port, databases] = [0, 0];
  const start = () =>
    run("pg_ctl", ["start", "-w", "-D", "data", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ${folder}`]);
  const stop = (mode = "fast") => run("pg_ctl", ["stop", "-w", "-D", "data", "-m", mode]);
  const urlOf = (database) => `postgres://lemonade:${password}@127.0.0.1:${port}/${database}`;

  beforeAll(async () => {
    port = await freePort();
    writeFileSync(join(folder, "password"), password);
    await run("initdb", [
      "-D",
      "data",
      "-U",
      "lemonade",
      "-A",
      "scram-sha-256",
      "--pwfile=password",
      "-E",
      "UTF8",
      "--no-sync",
    ]);
    await start();
  });
  afterAll(async () => {
    await stop("immediate");
    rmSync(folder, { recursive: true });
  });

  /** One connection, so that a transaction spans its queries. */
  async function connect(url) {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    onTestFinished(() => client.end());
    return async (sql) => (await client.query(sql)).rows;
  }

  async function emptyStore() {
    const name = `stands${++databases}`;
    await (await connect(urlOf("postgres")))(`CREATE DATABASE ${name}`);
    const url = urlOf(name);
    async function get(key) {
      const keyv = new Keyv({ store: new KeyvPostgres({ uri: url }), throwOnErrors: true });
      return keyv.get(key).finally(() => keyv.disconnect());
    }
    return { url, name, query: await connect(url), keyv: { get } };
  }
  return { emptyStore, start, stop };
}
