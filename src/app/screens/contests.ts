import { type Arg, contentText, dotted, type Text, t } from "../../core/words/text.ts";
import { defaultRegion, regions } from "../../games/town/content.ts";
import { difficulties } from "../../games/town/content-schemas.ts";
import { boardOf } from "../../games/town/results.ts";
import { money } from "../../games/town/words.ts";

/** What a board measures. */
export interface Contest {
  id: string;
  name: Text;
  /** The command that enters it. */
  command: string;
  /** Town has boards for each region, since their money differs. */
  region?: string;
  show(score: number): Arg;
}

function townContests(region: string): Contest[] {
  return ([30, 7] as const).flatMap((days) =>
    difficulties.map((difficulty) => ({
      id: boardOf({ region, difficulty, days }),
      name: t("contest-town", { difficulty: t(`difficulty-${difficulty}`), days: t(`days-${days}`) }),
      command: `/play game:town difficulty:${difficulty} days:${days}${region === defaultRegion ? "" : ` region:${region}`}`,
      region,
      show: (score: number): Arg => money({ region }, score),
    })),
  );
}

export const contests: Contest[] = [
  ...Object.keys(regions).flatMap(townContests),
  { id: "coffee", name: t("game-coffee"), command: "/coffee", show: (score: number): Arg => score },
  {
    id: "street",
    name: t("contest-street"),
    command: "/street",
    show: (score: number): Arg => money({ region: defaultRegion }, score),
  },
];

export function fullName({ name, region }: Contest): Text {
  return region && region !== defaultRegion ? dotted(name, contentText(`region-${region}`)) : name;
}
