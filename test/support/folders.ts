import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import KeyvSqlite from "@keyv/sqlite";
import Keyv from "keyv";
import { onTestFinished } from "vitest";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lemonade-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A plain Keyv on the same file, as any other program would open it. */
export function plainKeyv(path) {
  const sqlite = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: 5000 });
  const keyv = new Keyv({ store: sqlite, throwOnErrors: true });
  let closing: Promise<void>;
  const close = () => (closing ??= keyv.disconnect());
  onTestFinished(close);
  return {
    keyv,
    close,
    query: sqlite.query,
    /** Overwrites part of a saved game's state. */
    async patch(key, changes) {
      const saved = await keyv.get(key);
      Object.assign(saved.data.state, changes);
      await keyv.set(key, saved);
    },
  };
}

export function emptySqlite() {
  const path = join(temporaryFolder(), "stands.sqlite");
  return { url: `sqlite://${path}`, ...plainKeyv(path) };
}
