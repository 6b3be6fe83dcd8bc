import { mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import KeyvSqlite from "@keyv/sqlite";
import { batched } from "../util/batch.ts";
import {
  type Database,
  inTransaction,
  isPending,
  rowsInAPage,
  type StoredRow,
  type Table,
} from "./database.ts";

// json_extract would parse the whole save, and let one corrupt row fail a whole batch.
const revisionOf = (value: string): string =>
  `CAST(substr(${value}, instr(${value}, '"revision":') + 11, 20) AS INTEGER)`;

const placesFor = (rows: StoredRow[]): string => rows.map(() => "(?, ?)").join(", ");
const parametersOf = (rows: StoredRow[]): unknown[] => rows.flatMap(({ key, value }) => [key, value]);

// The first condition stops a late writer from bringing a deleted save back.
const swapStatement = (rows: StoredRow[]): string => `
  INSERT INTO keyv (key, value)
  SELECT column1, column2 FROM (VALUES ${placesFor(rows)})
  WHERE ${revisionOf("column2")} = 1 OR EXISTS (SELECT 1 FROM keyv WHERE key = column1)
  ON CONFLICT (key) DO UPDATE SET value = excluded.value
  WHERE ${revisionOf("keyv.value")} = ${revisionOf("excluded.value")} - 1
  RETURNING key`;

function isBusy(error: unknown): boolean {
  return error instanceof Error && /^SQLITE_(BUSY|LOCKED)/.test(error.message);
}

// Changing the journal does not wait for a lock by itself, and two processes may start together.
async function useWriteAheadLog(sqlite: KeyvSqlite, triesLeft: number): Promise<void> {
  try {
    await sqlite.query("PRAGMA journal_mode = WAL");
  } catch (error) {
    if (!isBusy(error) || triesLeft === 0) throw error;
    await sleep(100);
    await useWriteAheadLog(sqlite, triesLeft - 1);
  }
}

function tableOn({ query }: KeyvSqlite): Table {
  return {
    page: (afterKey: string): Promise<StoredRow[]> =>
      query(`SELECT key, value FROM keyv WHERE key > ? ORDER BY key LIMIT ${rowsInAPage}`, afterKey),
    insert: (rows: StoredRow[]): Promise<unknown> =>
      query(`INSERT INTO keyv VALUES ${placesFor(rows)}`, parametersOf(rows)),
    clear: (): Promise<unknown> => query("DELETE FROM keyv"),
  };
}

async function connect(path: string): Promise<KeyvSqlite> {
  const sqlite = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: 5000 });
  // The same error rejects the first query.
  sqlite.on("error", () => {});
  await useWriteAheadLog(sqlite, 5);
  await sqlite.query("PRAGMA synchronous = FULL");
  await sqlite.query("PRAGMA secure_delete = ON");
  await sqlite.query(`CREATE INDEX IF NOT EXISTS keyv_pending ON keyv (key) WHERE ${isPending}`);
  // A long wait here would hold up every player; the store retries until its deadline.
  await sqlite.query("PRAGMA busy_timeout = 50");
  return sqlite;
}

/** Rewriting a file of this size holds other writes up for about a fifth of a second. */
const largestRewritten = 16 * 2 ** 20;

/** `secure_delete` zeroes what is freed, but not the log, nor copies left where rows were moved about. */
async function scrub(path: string): Promise<void> {
  // VACUUM needs a connection with no statement under way.
  const sqlite = await connect(path);
  try {
    await sqlite.query("PRAGMA busy_timeout = 1000");
    if ((await stat(path)).size <= largestRewritten) await sqlite.query("VACUUM");
    await sqlite.query("PRAGMA wal_checkpoint(TRUNCATE)");
  } finally {
    await sqlite.disconnect();
  }
}

export async function openSqlite(path: string): Promise<Database> {
  await mkdir(dirname(path), { recursive: true });
  const sqlite = await connect(path);
  // On the writer's connection, a read would wait for the disk, and at times hold up the event loop too.
  const reader = await connect(path);
  // Among a million stands each write dirties a page of its own, and every action waits while they are copied.
  await sqlite.query("PRAGMA wal_autocheckpoint = 200");
  const scrubForAll = batched<void, void>(async () => {
    await scrub(path);
    return (): void => {};
  });

  return {
    read: (keys: string[]): Promise<StoredRow[]> =>
      reader.query(
        "SELECT key, value FROM keyv WHERE key IN (SELECT value FROM json_each(?))",
        JSON.stringify(keys),
      ),
    async swap(rows: StoredRow[]): Promise<string[]> {
      const written: StoredRow[] = await sqlite.query(swapStatement(rows), parametersOf(rows));
      return written.map(({ key }) => key);
    },
    async remove(key: string, revision?: number): Promise<boolean> {
      const statement = `DELETE FROM keyv WHERE key = ?1 AND CASE WHEN ?2 IS NULL THEN 1 ELSE ${revisionOf("value")} = ?2 END RETURNING key`;
      return (await sqlite.query(statement, [key, revision ?? null])).length > 0;
    },
    async pendingKeys(): Promise<string[]> {
      const rows: StoredRow[] = await reader.query(`SELECT key FROM keyv WHERE ${isPending}`);
      return rows.map(({ key }) => key);
    },
    scrub: scrubForAll,
    diagnose: (error: unknown): "busy" | "failed" => (isBusy(error) ? "busy" : "failed"),
    transaction: <Result>(mode: "read" | "write", work: (table: Table) => Promise<Result>): Promise<Result> =>
      inTransaction(sqlite.query, mode === "read" ? "BEGIN" : "BEGIN IMMEDIATE", () => work(tableOn(sqlite))),
    close: (): Promise<void> => reader.disconnect().then(() => sqlite.disconnect()),
  };
}
