import { expect, test } from "vitest";
import { isPending } from "../src/store/database.ts";
import { openDatabase } from "../src/store/open.ts";
import { emptySqlite } from "./support/folders.ts";
import { storeContract } from "./support/store-contract.ts";
import { twoProcessesContract } from "./support/two-processes.ts";

storeContract(emptySqlite);
twoProcessesContract(emptySqlite);

test("pending documents are found with no scan of the store", async () => {
  const { url, query } = emptySqlite();
  await (await openDatabase(url)).close();
  // A real query first, since EXPLAIN does not notice that the schema has changed.
  await query("SELECT key FROM keyv");
  const [{ detail }] = await query(`EXPLAIN QUERY PLAN SELECT key FROM keyv WHERE ${isPending}`);
  expect(detail).toContain("keyv_pending");
});
