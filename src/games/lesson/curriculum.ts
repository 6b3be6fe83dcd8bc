import { randomFor } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { fold } from "../../core/words/fold.ts";
import { sum } from "../../util/sum.ts";
import type { Material } from "./material.ts";
import { decimals } from "./problems/decimals.ts";
import { fractions } from "./problems/fractions.ts";
import { graphs } from "./problems/graphs.ts";
import { arithmetic } from "./problems/operations.ts";
import type { Question } from "./question.ts";

/** The grade 4 standards, with the problems that teach each. */
export const standards = {
  fractions: { code: "4.N.4", problems: fractions },
  decimals: { code: "4.N.6", problems: decimals },
  operations: { code: "4.N.10", problems: arithmetic },
  data: { code: "4.D.3", problems: graphs },
};

export type Standard = keyof typeof standards;
export const standardNames = Object.keys(standards) as Standard[];

/** From names with commas between, in the curriculum's order. With none named, it is all of them. */
export function standardsNamed(list = ""): Standard[] {
  const names = fold(list)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (names.some((name) => !Object.hasOwn(standards, name)))
    throw new Refusal("choice-unknown", { option: "standard", choices: standardNames });
  return standardNames.filter((standard) => names.length === 0 || names.includes(standard));
}

export interface Asked extends Question {
  standard: Standard;
  problem: string;
  /** Its place in its problem, from 0. */
  step: number;
}

/** By problem: how much it has gone wrong of late. */
export type Trouble = Record<string, number>;

/** At least `count` questions, leaning towards trouble. A problem comes again only when all have had a turn. */
export function questionsFor(
  seed: string,
  materialFor: (asked: number) => Material,
  count: number,
  trouble: Trouble = {},
  from: Standard[] = standardNames,
): Asked[] {
  const random = randomFor(seed, "questions");
  const asked: Asked[] = [];
  const timesUsed = (field: "standard" | "problem", name: string): number =>
    asked.filter((question) => question[field] === name).length;
  while (asked.length < count) {
    const weightOf = (name: Standard): number =>
      (1 + sum(Object.keys(standards[name].problems).map((problem) => trouble[problem] ?? 0))) /
      (1 + timesUsed("standard", name)) ** 2;
    const standard = random.weighted(
      Object.fromEntries(from.map((name) => [name, weightOf(name)])),
    ) as Standard;
    const { problems } = standards[standard];
    const unused = Object.keys(problems).filter((name) => timesUsed("problem", name) === 0);
    const candidates = unused.length > 0 ? unused : Object.keys(problems);
    const problem = random.weighted(
      Object.fromEntries(candidates.map((name) => [name, 1 + (trouble[name] ?? 0)])),
    );
    asked.push(
      ...(problems[problem]?.(materialFor(asked.length), random) ?? []).map((question, step) => ({
        ...question,
        standard,
        problem,
        step,
      })),
    );
  }
  return asked;
}
