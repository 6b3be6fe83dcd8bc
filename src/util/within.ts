/** The result, or nothing if it takes too long. The work itself goes on. */
export function within<Result>(work: Promise<Result>, milliseconds: number): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, milliseconds), undefined);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
