import { existsSync } from "node:fs";
import type { Database } from "../store/database.ts";
import { openDatabase, sqlitePath } from "../store/open.ts";
import { SetupError } from "../util/setup-error.ts";

/** Opening a SQLite file that is not there would make an empty one, far from the bot's. */
export function requireSaves(url: string): void {
  const path = sqlitePath(url);
  if (path && !existsSync(path))
    throw new SetupError(`There are no saves at ${path}. Run this in the bot's folder, or set DATABASE_URL.`);
}

export async function withDatabase<Result>(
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
