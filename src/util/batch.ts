import { setImmediate } from "node:timers/promises";

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const largestBatch = 250;

/** Sends everything that arrives during one trip to the database as the next trip. */
export function batched<Item, Result>(
  send: (items: Item[]) => Promise<(item: Item) => Result>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let sending = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, largestBatch);
      try {
        const resultOf = await send(batch.map(({ item }) => item));
        for (const { item, resolve } of batch) {
          resolve(resultOf(item));
          // Or all that they go on to do would be one long stall.
          await setImmediate();
        }
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    sending = false;
  }

  return (item: Item): Promise<Result> =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (sending) return;
      sending = true;
      void setImmediate().then(drain);
    });
}
