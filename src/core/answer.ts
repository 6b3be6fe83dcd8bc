import type { Text } from "./words/text.ts";

/** One try at a question or a count, for a teacher's markbook. */
export interface Answer {
  /** The same for each of a player's tries at one question, and for no other question. */
  id: string;
  standard: "fractions" | "decimals" | "operations" | "data";
  question: Text;
  given: Text;
  isRight: boolean;
}
