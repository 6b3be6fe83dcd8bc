import type { Drawing } from "../core/picture.ts";
import { within } from "../util/within.ts";

/** Half of Node's thread pool, so that the database always has a thread. */
const easels: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
const mostWaiting = 24;
let waiting = 0;
let turn = 0;
let painter: Promise<typeof import("./paint.ts")> | undefined;

/** A PNG, or nothing if it cannot be ready by the deadline. The canvas library loads on first use. */
export async function draw(locale: string, drawing: Drawing, deadline: number): Promise<Buffer | undefined> {
  if (waiting >= mostWaiting) return undefined;
  waiting++;
  painter ??= import("./paint.ts");
  const easel = turn++ % easels.length;
  const painting = Promise.resolve(easels[easel])
    .then(async () => (Date.now() < deadline ? (await painter)?.paintPng(locale, drawing) : undefined))
    .finally(() => waiting--);
  easels[easel] = painting.catch(() => {});
  return within(painting, deadline - Date.now());
}
