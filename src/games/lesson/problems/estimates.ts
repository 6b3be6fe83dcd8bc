import type { Random } from "../../../core/random.ts";

export const operations = ["add", "subtract", "multiply", "divide"] as const;
export type Operation = (typeof operations)[number];

/** A sum with easy numbers. Money is in cents. */
export interface Estimate {
  a: number;
  b: number;
  result: number;
  /** The place that was rounded to. */
  place: number;
  /** How far off another estimate must be, to be plainly worse. */
  gap: number;
}

const mostError = 0.2;

export function resultOf(operation: Operation, a: number, b: number): number {
  return { add: a + b, subtract: a - b, multiply: a * b, divide: a / b }[operation];
}

/** A count of cups stays as it is, and what is divided moves to a number that divides evenly. */
function roundedTo(place: number, operation: Operation, a: number, b: number): [number, number] {
  const round = (value: number): number => Math.round(value / place) * place;
  if (operation === "divide") return [round(a / b) * b, b];
  return [operation === "multiply" ? a : round(a), round(b)];
}

/** Rounded to the highest place that comes near the answer. There is none if the numbers are that easy already. */
export function estimateOf(operation: Operation, a: number, b: number): Estimate | undefined {
  const exact = resultOf(operation, a, b);
  const largest = operation === "divide" ? exact : operation === "multiply" ? b : Math.max(a, b);
  for (let place = 10 ** Math.floor(Math.log10(largest)); place >= 1; place /= 10) {
    const [easyA, easyB] = roundedTo(place, operation, a, b);
    if (easyA === a && easyB === b) return undefined;
    const result = resultOf(operation, easyA, easyB);
    const error = Math.abs(result - exact);
    // Halfway between two easy quotients, either is as good.
    const isTie = operation === "divide" && 2 * error === place;
    if (isTie || easyA <= 0 || easyB <= 0 || error > mostError * exact) continue;
    return {
      a: easyA,
      b: easyB,
      result,
      place,
      gap: place * Math.ceil(Math.max(3 * error, result / 4) / place),
    };
  }
  return undefined;
}

/** Two wrong estimates of the same size as the right one. */
export function wrongEstimates({ result, gap }: Estimate, random: Random): number[] {
  const choices = [
    [-2, -1],
    [-1, 1],
    [1, 2],
  ].map((steps) => steps.map((step) => result + step * gap));
  return random.pick(choices.filter((values) => values.every((value) => value >= result / 5)));
}
