import KeyvPostgres from "@keyv/postgres";
import {
  type Database,
  inTransaction,
  isPending,
  rowsInAPage,
  type StoredRow,
  type Table,
} from "./database.ts";
import { adviceOn } from "./postgres-advice.ts";
import { Connections, lockTimeoutMs, type Query } from "./postgres-pool.ts";

// A cast to JSON would let one corrupt row fail a whole batch.
const revisionOf = (value: string): string => `substring(${value} from '"revision":\\s*(\\d+)')::bigint`;

// An UPDATE cannot bring a deleted save back. Skipping locked rows, which the store then tries again, keeps
// two batches from deadlocking and one locked row from holding up the rest.
const swapStatement = `
  WITH incoming AS (SELECT key, value, ${revisionOf("value")} AS revision FROM unnest($1::text[], $2::text[]) AS t(key, value)),
  free AS (SELECT key FROM public.keyv WHERE key = ANY($1) FOR UPDATE SKIP LOCKED),
  updated AS (
    UPDATE public.keyv SET value = incoming.value FROM incoming JOIN free USING (key)
    WHERE keyv.key = ANY($1) AND keyv.key = incoming.key AND ${revisionOf("keyv.value")} = incoming.revision - 1
    RETURNING keyv.key
  ),
  inserted AS (
    INSERT INTO public.keyv SELECT key, value FROM incoming WHERE revision = 1 ORDER BY key
    ON CONFLICT DO NOTHING RETURNING key
  )
  SELECT key FROM updated UNION ALL SELECT key FROM inserted`;

const columnsOf = (rows: StoredRow[]): unknown[] => [
  rows.map(({ key }) => key),
  rows.map(({ value }) => value),
];

function diagnose(error: unknown): "busy" | "cut off" | "failed" {
  const { code = "", message } = error as NodeJS.ErrnoException;
  // Refused; no such host, as while a container restarts; starting up; too many connections; deadlock or serialisation; lock timeout.
  if (/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|57P03|53300|40...|55P03)$/.test(code)) return "busy";
  return /^(ECONNRESET|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|57P0[12]|08...)$/.test(code) ||
    /terminated|timeout/i.test(message)
    ? "cut off"
    : "failed";
}

function tableOn(query: Query): Table {
  return {
    page: (afterKey: string): Promise<StoredRow[]> =>
      query(`SELECT key, value FROM public.keyv WHERE key > $1 ORDER BY key LIMIT ${rowsInAPage}`, [
        afterKey,
      ]),
    insert: (rows: StoredRow[]): Promise<unknown> =>
      query("INSERT INTO public.keyv SELECT * FROM unnest($1::text[], $2::text[])", columnsOf(rows)),
    clear: (): Promise<unknown> => query("TRUNCATE public.keyv"),
  };
}

async function createTable(query: Query): Promise<void> {
  // The adapter's own pool has no error listener, so a restart of the server would end this process.
  class Adapter extends KeyvPostgres {
    override async connect(): Promise<Query> {
      return query;
    }
  }
  let refusal: unknown;
  const adapter = new Adapter().on("error", (error: unknown) => {
    refusal = error;
  });
  // Creating it may fail and do no harm: it is there already, or another process was creating it too.
  await adapter.query("SELECT key FROM public.keyv LIMIT 1").catch((error: NodeJS.ErrnoException) => {
    const isMissing = error.code === "42P01";
    throw (isMissing && refusal) || error;
  });
}

async function indexPending(connections: Connections): Promise<void> {
  // Even with IF NOT EXISTS, creating an index waits for a lock on the table, and needs its owner.
  const exists = async (): Promise<boolean> =>
    (await connections.slowQuery("SELECT 1 WHERE to_regclass('public.keyv_pending') IS NOT NULL")).length > 0;
  if (await exists()) return;
  try {
    await connections.withOwn((query) =>
      query(`CREATE INDEX keyv_pending ON public.keyv (key) WHERE ${isPending}`),
    );
  } catch (error) {
    // Another process may have started at the same moment.
    if (!(await exists())) throw error;
  }
}

async function connect(address: string): Promise<Connections> {
  let connections: Connections | undefined;
  try {
    connections = new Connections(address);
    // The adapter would keep a failure to log in to itself, and the login would be tried twice.
    await connections.slowQuery("SELECT 1");
    await createTable(connections.slowQuery);
    await indexPending(connections);
    return connections;
  } catch (error) {
    await connections?.close();
    throw adviceOn(error);
  }
}

export async function openPostgres(address: string): Promise<Database> {
  const connections = await connect(address);
  const { query } = connections;

  return {
    read: (keys: string[]): Promise<StoredRow[]> =>
      query("SELECT key, value FROM public.keyv WHERE key = ANY($1)", [keys]),
    swap: async (rows: StoredRow[]): Promise<string[]> =>
      (await query(swapStatement, columnsOf(rows))).map(({ key }) => key),
    async remove(key: string, revision?: number): Promise<boolean> {
      const statement = `DELETE FROM public.keyv WHERE key = $1 AND ($2::bigint IS NULL OR ${revisionOf("value")} = $2) RETURNING key`;
      return (await query(statement, [key, revision])).length > 0;
    },
    pendingKeys: async (): Promise<string[]> =>
      (await query(`SELECT key FROM public.keyv WHERE ${isPending}`)).map(({ key }) => key),
    diagnose,
    transaction<Result>(mode: "read" | "write", work: (table: Table) => Promise<Result>): Promise<Result> {
      const limit = `SET LOCAL lock_timeout = ${lockTimeoutMs}`;
      const begin =
        mode === "read"
          ? `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${limit}`
          : `BEGIN; ${limit}; LOCK public.keyv`;
      return connections.withOwn((own) => inTransaction(own, begin, () => work(tableOn(own))));
    },
    close: (): Promise<void> => connections.close(),
  };
}
