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
  onTestFinished(() => keyv.disconnect());
  return {
    keyv,
    query: sqlite.query,
    /** Overwrites part of a saved game's state. */
    async patch(key, changes) {
      const saved = await keyv.get(key);
      Object.assign(saved.data.state, changes);
      await keyv.set(key, saved);
    },
  };
}
