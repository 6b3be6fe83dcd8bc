/** Runs tasks that share a key one after another, in the order that they came. */
export class KeyedQueue {
  readonly #lines = new Map<string, { tail: Promise<unknown>; length: number }>();

  lengthOf(key: string): number {
    return this.#lines.get(key)?.length ?? 0;
  }

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(key) ?? { tail: Promise.resolve(), length: 0 };
    this.#lines.set(key, line);
    line.length++;
    const result = line.tail.then(task);
    const leave = (): void => {
      if (--line.length === 0) this.#lines.delete(key);
    };
    line.tail = result.then(leave, leave);
    return result;
  }
}
