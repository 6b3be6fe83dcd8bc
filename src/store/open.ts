import { SetupError } from "../core/setup-error.ts";
import type { Database } from "./database.ts";
import { openSqlite } from "./sqlite.ts";

export async function openDatabase(url: string): Promise<Database> {
  const path = url.replace(/^sqlite:\/\//, "");
  try {
    return await openSqlite(path);
  } catch (error) {
    throw new SetupError(
      `Could not open the saves at ${path} (${(error as Error).message}). Point DATABASE_URL at a SQLite file that this user can write.`,
    );
  }
}
