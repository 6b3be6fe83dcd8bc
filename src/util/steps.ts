/** Work that stops now and then, so that whoever runs it can let other work in. */
export type Steps<Result> = Generator<undefined, Result>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function* mapInSteps<Item, Result>(items: Item[], change: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(change(item));
    if (results.length % 10 === 0) yield;
  }
  return results;
}
