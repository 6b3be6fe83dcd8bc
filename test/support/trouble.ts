import { vi } from "vitest";

/** Runs `instead` for each write of a row that `pattern` matches, by key or value. Returns the way to stop. */
function onWrites(database, pattern, instead) {
  const { swap } = database;
  database.swap = (rows) =>
    rows.some(({ key, value }) => pattern.test(`${key} ${value}`)) ? instead(() => swap(rows)) : swap(rows);
  return () => {
    database.swap = swap;
  };
}

export function failWrites(database, pattern) {
  return onWrites(database, pattern, () => Promise.reject(new Error("disk I/O error")));
}

/** Holds the next matching write back, until it is let go. */
export function holdWrite(database, pattern) {
  let [isHeld, letGo] = [false, () => {}];
  const mend = onWrites(database, pattern, async (write) => {
    mend();
    isHeld = true;
    await new Promise((resolve) => {
      letGo = resolve;
    });
    return write();
  });
  return {
    reached: () => vi.waitUntil(() => isHeld, { timeout: 20_000, interval: 5 }),
    letGo: () => letGo(),
  };
}

/** The keys of the saves that name a player. */
export async function tracesOf(saves, { id, name }) {
  const rows = await saves.query("SELECT key FROM keyv WHERE key || value LIKE ? OR value LIKE ?", [
    `%${id}%`,
    `%${name}%`,
  ]);
  return rows.map(({ key }) => key);
}
