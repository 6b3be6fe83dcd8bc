import { Refusal } from "../../core/refusal.ts";
import { type Count, resolveCount } from "../../core/words/amounts.ts";

/**
 * Turns "max" and "half" into amounts. Fixed amounts are paid for first, each "half" is half of
 * what the remaining cash buys, and "max" takes whatever is left after that.
 */
export function resolveOrder<Item extends string>(
  wanted: [Item, Count][],
  cash: number,
  costOf: (item: Item, amount: number) => number,
  mostOf: (item: Item, cash: number) => number,
): [Item, number][] {
  if (wanted.filter(([, count]) => count === "max").length > 1) throw new Refusal("buy-two-max");
  const amounts = new Map<Item, number>();
  let left = cash;
  for (const kind of ["fixed", "half", "max"]) {
    const budget = Math.max(0, left);
    for (const [item, count] of wanted) {
      if ((typeof count === "number" ? "fixed" : count) !== kind) continue;
      const amount = resolveCount(count, mostOf(item, budget));
      amounts.set(item, amount);
      left -= costOf(item, amount);
    }
  }
  return wanted.map(([item]) => [item, amounts.get(item) ?? 0]);
}
