/** The store was locked or slow until the deadline. Nothing was written. */
export class StoreBusy extends Error {}

/** A read or a write failed. */
export class StoreFailure extends Error {}

/** A save exists but cannot be used. It is never overwritten. */
export class UnreadableSave extends Error {
  readonly problem: "corrupt" | "newer";

  constructor(key: string, problem: "corrupt" | "newer", cause?: unknown) {
    super(`The save "${key}" is ${problem === "newer" ? "from a newer version" : "corrupt"}`, { cause });
    this.problem = problem;
  }
}

/** For work on many saves, where one that is damaged must not stop the rest. */
export function unlessUnreadable<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof UnreadableSave) return undefined;
    throw error;
  });
}
