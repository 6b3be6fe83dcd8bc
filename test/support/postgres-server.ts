import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

// Nothing here needs the test runner, so that a benchmark can start a server too.

export const password = "sour-and-secret";

/** Both servers refuse to run as root. */
const owner = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

/** Debian keeps their programs off the PATH. */
function searchPath() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : [];
  return [...versions.map((version) => join(debian, version, "bin")), process.env.PATH, "/usr/sbin"].join(
    ":",
  );
}

function workplace() {
  const cwd = mkdtempSync(join(tmpdir(), "lemonade-postgres-"));
  if (owner.uid) chownSync(cwd, owner.uid, owner.gid);
  return { ...owner, cwd, env: { PATH: searchPath() } };
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A new server on loopback. With `demandsTls`, its `certificate` is self-signed, and for 127.0.0.1 alone. */
export async function startPostgres({ demandsTls = false } = {}) {
  const [place, port] = [workplace(), await freePort()];
  const inFolder = (path) => join(place.cwd, path);
  const run = (line, ...more) => {
    const [program, ...args] = line.split(" ");
    return promisify(execFile)(program, [...args, ...more], place);
  };
  const start = () => run("pg_ctl start -w -D data -l log -o", `-h 127.0.0.1 -p ${port} -k ${place.cwd}`);
  const stop = (mode = "fast") => run(`pg_ctl stop -w -D data -m ${mode}`);

  writeFileSync(inFolder("password"), password);
  await run("initdb -D data -U lemonade -A scram-sha-256 --pwfile=password -E UTF8 --no-sync");
  if (demandsTls) {
    await run(
      "openssl req -x509 -nodes -newkey rsa:2048 -keyout data/server.key -out data/server.crt -subj /CN=lemonade",
      "-addext",
      "subjectAltName=IP:127.0.0.1",
    );
    appendFileSync(inFolder("data/postgresql.conf"), "ssl = on\n");
    writeFileSync(inFolder("data/pg_hba.conf"), "hostssl all all 127.0.0.1/32 scram-sha-256\n");
  }
  await start();
  return {
    port,
    start,
    stop,
    certificate: inFolder("data/server.crt"),
    /** The database `postgres` is there from the start. */
    urlOf: (database) => `postgres://lemonade:${password}@127.0.0.1:${port}/${database}`,
    remove: () => stop("immediate").then(() => rmSync(place.cwd, { recursive: true })),
  };
}

/** A PgBouncer on loopback, in front of every database of the server at `serverPort`. */
export async function startPgBouncer(serverPort, settings) {
  const [place, port] = [workplace(), await freePort()];
  const all = {
    ...{ listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "" },
    ...{ auth_type: "scram-sha-256", auth_file: "users", ...settings },
  };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}\n`);
  writeFileSync(join(place.cwd, "users"), `"lemonade" "${password}"\n`);
  writeFileSync(
    join(place.cwd, "pgbouncer.ini"),
    `[databases]\n* = host=127.0.0.1 port=${serverPort}\n[pgbouncer]\n${lines.join("")}`,
  );
  const child = spawn("pgbouncer", ["pgbouncer.ini"], place);
  const closed = once(child, "close");
  await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)), reject);
  });
  return {
    port,
    async remove() {
      child.kill("SIGKILL");
      await closed;
      rmSync(place.cwd, { recursive: true });
    },
  };
}
