import { type Random, randomFor } from "../../core/random.ts";
import { type Asked, problemsFor, type Standard, standardNames, type Trouble } from "./curriculum.ts";
import type { Material } from "./material.ts";

const longestRound = 8;

/** A long problem is cut to a step and the next one with a sum to work out, so that it does not fill the round. */
function twoStepsOf(steps: Asked[], random: Random): Asked[] {
  if (steps.length <= 2) return steps;
  const first = random.whole(0, steps.length - 2);
  const second = steps.findIndex(({ key }, index) => index > first && key.type !== "choice");
  return steps.filter((_, index) => index === first || index === second);
}

/** The same number of questions on each standard. Trouble only chooses which. */
export function roundOf(
  seed: string,
  material: Material,
  trouble: Trouble = {},
  from: Standard[] = standardNames,
): Asked[] {
  const random = randomFor(seed, "round");
  const share = Math.floor(longestRound / from.length);
  return random.shuffled(from).flatMap((standard) =>
    problemsFor(seed, standard, share, () => material, trouble)
      .flatMap((steps) => twoStepsOf(steps, random))
      .slice(0, share),
  );
}
