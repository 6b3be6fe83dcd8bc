import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline as pipe } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { SetupError } from "../util/setup-error.ts";
import { type Database, rowsInAPage, type StoredRow, type Table } from "./database.ts";

// A backup is gzipped lines of JSON: a heading, a [key, value] for each save, and a checksum of those.

const heading = '{"lemonade-stand-backup":1}';
const rowSchema = z.tuple([z.string(), z.string().nullable()]);
const endLine = (sha256: string): string => JSON.stringify({ sha256 });

// JSON leaves these two as they are, and newer versions of Node end a line at them.
const lineOf = ({ key, value }: StoredRow): string =>
  `${JSON.stringify([key, value && String(value)])
    .replaceAll("\u2028", "\\u2028")
    .replaceAll("\u2029", "\\u2029")}\n`;

/** Returns the number of saves. The file takes its name only once it is whole and on the disk. */
export async function writeBackup(database: Database, path: string): Promise<number> {
  let count = 0;
  async function* lines(table: Table): AsyncGenerator<string> {
    const hash = createHash("sha256");
    yield `${heading}\n`;
    for (let rows = await table.page(""); rows.length > 0; rows = await table.page(rows.at(-1)?.key ?? "")) {
      const text = rows.map(lineOf).join("");
      count += rows.length;
      hash.update(text);
      yield text;
    }
    yield `${endLine(hash.digest("hex"))}\n`;
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    await database.transaction("read", (table) =>
      pipeline(lines(table), createGzip(), createWriteStream(partial, { mode: 0o600 })),
    );
    const file = await open(partial, "r+");
    await file.sync().finally(() => file.close());
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return count;
}

async function* readRows(path: string): AsyncGenerator<StoredRow> {
  // Any error also ends the stream of lines, and is thrown from there.
  const input = pipe(createReadStream(path), createGunzip(), () => {});
  const hash = createHash("sha256");
  let part: "heading" | "rows" | "end" = "heading";
  for await (const line of createInterface({ input })) {
    if (part === "heading" && line === heading) part = "rows";
    else if (part !== "rows") throw new Error("it is not a backup that this version made");
    else if (line.startsWith("[")) {
      const [key, value] = rowSchema.parse(JSON.parse(line));
      hash.update(`${line}\n`);
      yield { key, value };
    } else if (line === endLine(hash.digest("hex"))) part = "end";
    else throw new Error("its checksum is wrong");
  }
  if (part !== "end") throw new Error("it is cut short");
}

/** Reads the whole file, so that a damaged one is refused before the database is even opened. */
export async function checkBackup(path: string): Promise<number> {
  let count = 0;
  try {
    for await (const _ of readRows(path)) count++;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const problem =
      code === "ENOENT" ? "does not exist" : `is damaged, or is not a backup (${message.split("\n")[0]})`;
    throw new SetupError(`${path} ${problem}. Nothing was restored.`);
  }
  return count;
}

/** All or nothing. */
export function restoreBackup(database: Database, path: string, replaces: boolean): Promise<void> {
  return database.transaction("write", async (table) => {
    if (replaces) await table.clear();
    else if ((await table.page("")).length > 0) {
      throw new SetupError(
        "DATABASE_URL already holds saves, so nothing was restored. Point it at an empty database, or add --replace to erase them.",
      );
    }
    const rows: StoredRow[] = [];
    for await (const row of readRows(path)) {
      if (rows.push(row) === rowsInAPage) await table.insert(rows.splice(0));
    }
    if (rows.length > 0) await table.insert(rows);
  });
}
