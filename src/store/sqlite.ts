import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import KeyvSqlite from "@keyv/sqlite";
import type { Database, StoredRow } from "./database.ts";

const revisionOf = (value: string): string => `json_extract(${value}, '$.value.revision')`;

// The first condition stops a late writer from bringing a deleted save back.
const swapStatement = (rows: number): string => `
  INSERT INTO keyv (key, value)
  SELECT column1, column2 FROM (VALUES ${Array(rows).fill("(?, ?)").join(", ")})
  WHERE EXISTS (SELECT 1 FROM keyv WHERE key = column1) OR ${revisionOf("column2")} = 1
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

export async function openSqlite(path: string): Promise<Database> {
  await mkdir(dirname(path), { recursive: true });
  const sqlite = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: 5000 });
  // The same error rejects the first query.
  sqlite.on("error", () => {});
  await useWriteAheadLog(sqlite, 5);
  await sqlite.query("PRAGMA synchronous = FULL");
  // A long wait here would hold up the one connection; the store retries until its deadline.
  await sqlite.query("PRAGMA busy_timeout = 50");
  return {
    read: (keys: string[]): Promise<StoredRow[]> =>
      sqlite.query(
        "SELECT key, value FROM keyv WHERE key IN (SELECT value FROM json_each(?))",
        JSON.stringify(keys),
      ),
    async swap(rows: StoredRow[]): Promise<string[]> {
      const parameters = rows.flatMap(({ key, value }) => [key, value]);
      const written: StoredRow[] = await sqlite.query(swapStatement(rows.length), parameters);
      return written.map(({ key }) => key);
    },
    remove: (key: string): Promise<boolean> => sqlite.delete(key),
    isBusy,
    close: (): Promise<void> => sqlite.disconnect(),
  };
}
