import type { Random } from "../../../core/random.ts";
import { type Text, t } from "../../../core/words/text.ts";
import { type Day, type Material, storyDays } from "../material.ts";
import { sentences } from "../question.ts";

/** Some cups from one of the player's days, and what is true of them. */
export interface Portion {
  cups: number;
  story: Text;
}

const mostPitchersDrawn = 8;

function lastCups({ day, sold }: Day, cups: number): Portion {
  const story = t("story-sold", { day: String(day), cups: sold });
  return { cups, story: cups === sold ? story : sentences(story, t("story-last-cups", { cups })) };
}

function soldAndLeft(past: Day): Portion[] {
  const { day, sold, stock } = past;
  if (!stock) return [lastCups(past, sold)];
  const story = t("story-left", { day: String(day), pitchers: stock.pitchers, cups: stock.left });
  return [lastCups(past, sold), { cups: stock.left, story }];
}

/** Never a whole number of pitchers. Where no day's sales or leftovers fit, some of a day's last cups will. */
export function portionOf(
  material: Material,
  random: Random,
  fits: (cups: number) => boolean,
): Portion | undefined {
  const { cupsPerPitcher: each } = material;
  const most = mostPitchersDrawn * each;
  const suits = ({ cups }: Portion): boolean => cups % each > 0 && cups < most && fits(cups);
  const entire = storyDays(material).flatMap(soldAndLeft).filter(suits);
  const day = random.pick(storyDays(material));
  // Now and then it is a part all the same, so that a single day can make a whole round.
  const portions =
    entire.length > 0 && random.whole(1, 20) > 1
      ? entire
      : Array.from({ length: Math.min(day.sold, most) }, (_, index) => lastCups(day, index + 1)).filter(
          suits,
        );
  if (portions.length === 0) return undefined;
  const { cups, story } = random.pick(portions);
  return { cups, story: sentences(t("story-pitcher-holds", { each }), story) };
}
