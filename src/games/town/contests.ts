import type { Contest } from "../../core/results.ts";
import { type Arg, contentText, dotted, t } from "../../core/words/text.ts";
import { defaultRegion, regions } from "./content.ts";
import { type Difficulty, difficulties } from "./content-schemas.ts";
import { boardOf } from "./results.ts";
import { money } from "./words.ts";

function contestOf(region: string, days: 0 | 7 | 30, difficulty: Difficulty): Contest {
  const length = days === 0 ? "endless" : days;
  const name = t("contest-town", { difficulty: t(`difficulty-${difficulty}`), days: t(`days-${length}`) });
  const regionName = contentText(`region-${region}`);
  const isUsual = region === defaultRegion;
  return {
    id: boardOf({ region, difficulty, days }),
    name,
    fullName: isUsual ? name : dotted(name, regionName),
    command: `/play game:town difficulty:${difficulty} days:${length}${isUsual ? "" : ` region:${region}`}`,
    region: { id: region, name: regionName, family: `town-${difficulty}-${days}` },
    isDefault: isUsual && difficulty === "normal" && days === 30,
    show: (score: number): Arg =>
      days === 0 ? t("days-survived", { days: score }) : money({ region }, score),
  };
}

export const contests: Contest[] = Object.keys(regions).flatMap((region) =>
  ([30, 7, 0] as const).flatMap((days) =>
    difficulties.map((difficulty) => contestOf(region, days, difficulty)),
  ),
);
