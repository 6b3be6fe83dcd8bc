import { randomFor } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { fold } from "../../core/words/fold.ts";
import { verbatim } from "../../core/words/text.ts";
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
}

/** By problem: how much it has gone wrong of late. */
export type Trouble = Record<string, number>;

/** The same for two problems if one would give the other's answer away. */
function gistOf({ amount, key }: Question): string {
  if (amount !== undefined) return JSON.stringify(verbatim(amount));
  if (key.type === "choice") return JSON.stringify(key.options[key.right]);
  return JSON.stringify(key.type === "number" ? verbatim(key.top / key.bottom) : key);
}

/** A few poor days hold only so many questions. After so many draws a kind may come early, and then an amount again. */
const drawsBefore = { anyKind: 20, anyAmount: 200 };

/** The steps of `count` problems, leaning towards trouble. A kind comes again only when all have had a turn. */
export function problemsFor(
  seed: string,
  standard: Standard,
  count: number,
  materialFor: (index: number) => Material,
  trouble: Trouble = {},
): Asked[][] {
  const random = randomFor(seed, "questions", standard);
  const { problems } = standards[standard];
  const names = Object.keys(problems);
  const made: Asked[][] = [];
  const gists = new Set<string>();
  const turnsOf = (name: string): number => made.filter(([first]) => first?.problem === name).length;
  for (let draws = 0; made.length < count; draws++) {
    const fewest = Math.min(...names.map(turnsOf));
    const due = names.filter((name) => turnsOf(name) === fewest || draws >= drawsBefore.anyKind);
    const problem = random.weighted(Object.fromEntries(due.map((name) => [name, 1 + (trouble[name] ?? 0)])));
    const steps = problems[problem]?.(materialFor(made.length), random) ?? [];
    const last = steps.at(-1);
    if (!last || (gists.has(gistOf(last)) && draws < drawsBefore.anyAmount)) continue;
    gists.add(gistOf(last));
    made.push(steps.map((step) => ({ ...step, standard, problem })));
    draws = 0;
  }
  return made;
}
