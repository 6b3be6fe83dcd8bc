import { existsSync } from "node:fs";
import { checkBackup, restoreBackup, writeBackup } from "../store/backup.ts";
import type { Database } from "../store/database.ts";
import { openDatabase, sqlitePath } from "../store/open.ts";
import { SetupError } from "../util/setup-error.ts";

const savesIn = (count: number): string => (count === 1 ? "1 save" : `${count} saves`);

async function withDatabase<Result>(
  url: string,
  failure: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(url);
  try {
    return await work(database);
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`${failure} (${(error as Error).message}).`);
  } finally {
    await database.close();
  }
}

export async function backUp(url: string, file?: string): Promise<void> {
  const path =
    file ?? `lemonade-stand-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.backup.gz`;
  const source = sqlitePath(url);
  if (source && !existsSync(source)) {
    throw new SetupError(
      `There are no saves at ${source}. Run this in the bot's folder, or set DATABASE_URL.`,
    );
  }
  if (existsSync(path))
    throw new SetupError(`${path} already exists. Choose another name, or add --restore to restore it.`);
  const count = await withDatabase(url, `Could not write ${path}`, (database) => writeBackup(database, path));
  console.log(`Backed up ${savesIn(count)} to ${path}`);
}

export async function restore(url: string, path: string, replaces: boolean): Promise<void> {
  const count = await checkBackup(path);
  await withDatabase(url, "Nothing was restored", (database) => restoreBackup(database, path, replaces));
  console.log(`Restored ${savesIn(count)} from ${path}`);
}
