import { setTimeout as sleep } from "node:timers/promises";
import type Keyv from "keyv";
import { type ZodType, z } from "zod";
import { KeyedQueue } from "../util/queue.ts";
import type { Database } from "./database.ts";
import { StoreBusy, StoreFailure, UnreadableSave } from "./errors.ts";
import { guardedKeyv } from "./keyv.ts";

/** Raise this with any change that an older release could not read, and migrate in `#load`. */
const saveFormat = 1;

const envelope = z.object({ revision: z.int().positive(), format: z.int().positive(), data: z.unknown() });

export interface Document<Data> {
  key: string;
  schema: ZodType<Data>;
}

/** `save` left out writes nothing, and `null` deletes the document. */
export interface Change<Data, Result> {
  save?: Data | null | undefined;
  result: Result;
}

/** May run more than once, when another process writes first, so it must have no side effects. */
export type Changer<Data, Result> = (data: Data | undefined) => Change<Data, Result>;

export class Store {
  readonly #database: Database;
  readonly #keyv: Keyv;
  readonly #queue = new KeyedQueue();

  constructor(database: Database) {
    this.#database = database;
    this.#keyv = guardedKeyv(database);
  }

  async read<Data>(document: Document<Data>, deadline: number): Promise<Data | undefined> {
    return (await this.#load(document, deadline))?.data;
  }

  /** The only way to write. It resolves once the write is durable, and starts none after `deadline`. */
  update<Data, Result>(
    document: Document<Data>,
    change: Changer<Data, Result>,
    deadline: number,
  ): Promise<Result> {
    return this.#queue.run(document.key, async () => {
      for (;;) {
        const saved = await this.#load(document, deadline);
        const { save, result } = change(saved?.data);
        if (save === undefined || (save === null && !saved)) return result;
        const { key } = document;
        const revision = saved?.revision ?? 0;
        const write = (): Promise<boolean> =>
          save === null
            ? this.#database.remove(`${this.#keyv.namespace}:${key}`, revision)
            : this.#keyv.set(key, { revision: revision + 1, format: saveFormat, data: save });
        if (await this.#patiently(write, deadline)) return result;
      }
    });
  }

  /** Deletes a document whatever it holds, even if it cannot be read. */
  async erase({ key }: Document<unknown>, deadline: number): Promise<void> {
    await this.#queue.run(key, () => this.#patiently(() => this.#keyv.delete(key), deadline));
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  async #load<Data>(
    { key, schema }: Document<Data>,
    deadline: number,
  ): Promise<{ revision: number; data: Data } | undefined> {
    const raw = await this.#patiently(
      () =>
        this.#keyv.get(key).catch((error: unknown) => {
          throw error instanceof SyntaxError ? new UnreadableSave(key, "corrupt", error) : error;
        }),
      deadline,
    );
    if (raw === undefined) return undefined;
    const saved = envelope.safeParse(raw);
    if (!saved.success) throw new UnreadableSave(key, "corrupt", saved.error);
    if (saved.data.format > saveFormat) throw new UnreadableSave(key, "newer");
    const data = schema.safeParse(saved.data.data);
    if (!data.success) throw new UnreadableSave(key, "corrupt", data.error);
    return { revision: saved.data.revision, data: data.data };
  }

  async #patiently<Result>(attempt: () => Promise<Result>, deadline: number): Promise<Result> {
    let doubt: unknown;
    while (Date.now() < deadline) {
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof UnreadableSave) throw error;
        const trouble = this.#database.diagnose(error);
        if (trouble === "failed") throw new StoreFailure("The store failed", { cause: error });
        // If the write did land, trying it again fails the swap, and the run then knows that it has seen the action.
        if (trouble === "cut off") doubt = error;
        await sleep(20);
      }
    }
    if (doubt) throw new StoreFailure("The connection to the store was lost", { cause: doubt });
    throw new StoreBusy("The store did not answer in time");
  }
}
