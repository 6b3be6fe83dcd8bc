import KeyvPostgres from "@keyv/postgres";
import Keyv from "keyv";
import pg from "pg";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startPostgres } from "./postgres-server.ts";

export const atPort = (url, port) => url.replace(/:\d+\//, `:${port}/`);

/** One connection, so that a transaction spans its queries. */
export async function connect(connectionString, ssl = false) {
  const client = new pg.Client({ connectionString, ssl }).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return async (sql) => (await client.query(sql)).rows;
}

/** A PostgreSQL of this test file's own, so that its tests may restart it. */
export function ownPostgres({ demandsTls = false } = {}) {
  const ssl = demandsTls && { rejectUnauthorized: false };
  let databases = 0;

  async function emptyStore() {
    const name = `stands${++databases}`;
    await (await connect(postgres.urlOf("postgres"), ssl))(`CREATE DATABASE ${name}`);
    const url = postgres.urlOf(name);
    async function get(key) {
      const keyv = new Keyv({ store: new KeyvPostgres({ uri: url }), throwOnErrors: true });
      return keyv.get(key).finally(() => keyv.disconnect());
    }
    return { url, name, query: await connect(url, ssl), keyv: { get } };
  }

  const postgres = { emptyStore };
  beforeAll(async () => {
    Object.assign(postgres, await startPostgres({ demandsTls }));
  });
  afterAll(() => postgres.remove());
  return postgres;
}
