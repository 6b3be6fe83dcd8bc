import type { Text } from "./words/text.ts";

/** What a customer did, as one letter, so that a whole day's are short enough to save. */
export const visits = { sold: "b", tooDear: "d", disliked: "t", toRivals: "r", soldOut: "o" } as const;

export type Visit = keyof typeof visits;

/** A day as it went, for a screen that can play it back. */
export interface Replay {
  /** A letter for each customer, in the order that they came. */
  customers: string;
  reasons: Partial<Record<Visit, Text>>;
  /** What there was for them to buy. */
  cups: number;
  cupsPerPitcher: number;
  /** False where the player is to do that sum. */
  showsTakings: boolean;
}

/** For a day of which only the counts are known. Nobody finds it sold out while there is still a sale to come. */
export function customersFrom({ sold = 0, soldOut = 0, ...passed }: Partial<Record<Visit, number>>): string {
  const spread = (letters: string): [number, string][] =>
    [...letters].map((letter, index) => [(index + 0.5) / letters.length, letter]);
  const wanting = visits.sold.repeat(sold) + visits.soldOut.repeat(soldOut);
  const passing = Object.entries(passed).map(([visit, count]) => visits[visit as Visit].repeat(count));
  return [wanting, ...passing]
    .flatMap(spread)
    .sort(([one], [other]) => one - other)
    .map(([, letter]) => letter)
    .join("");
}
