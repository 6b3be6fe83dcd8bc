import { SetupError } from "../util/setup-error.ts";
import type { Database } from "./database.ts";

/** As in a file: address, a slash before a Windows drive is no part of the path. */
export function sqlitePath(url: string): string | undefined {
  return /^sqlite:\/\/(?:\/(?=[a-zA-Z]:[\\/]))?(.+)/.exec(url)?.[1];
}

async function sqliteDriver(): Promise<typeof import("./sqlite.ts")> {
  try {
    return await import("./sqlite.ts");
  } catch (error) {
    // Its downloaded binary needs glibc 2.38, which Debian 12 and Ubuntu 22.04 lack.
    throw new SetupError(
      `sqlite3's binary is missing, or was made for another system (${(error as Error).message.split("\n")[0]}). To compile it, install Python, make and a C++ compiler, and run: npm run rebuild --prefix node_modules/sqlite3`,
    );
  }
}

/** Only the driver that is wanted gets loaded. No message repeats the address, which may hold a password. */
export async function openDatabase(url: string): Promise<Database> {
  const path = sqlitePath(url);
  try {
    return path
      ? await (await sqliteDriver()).openSqlite(path)
      : await (await import("./postgres.ts")).openPostgres(url);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      path
        ? `Could not open the saves at ${path} (${message}). Point DATABASE_URL at a SQLite file that this user can write.`
        : `Could not open the saves in PostgreSQL (${message || code}). Check that it is running, and the user, password and database in DATABASE_URL.`,
    );
  }
}
