import { t } from "../../../core/words/text.ts";
import { dateAt } from "../../../util/days.ts";
import { playersOn } from "../../posts/activity.ts";
import type { Turn } from "../../turn.ts";
import type { Part, Share } from "./part.ts";

export const activity: Part = {
  id: "activity",
  async show({ attendance, action, saves, now }: Turn): Promise<Share> {
    const value = t(
      "activity-counts",
      playersOn(await attendance.of(action.server ?? "", saves), dateAt(now)),
    );
    return { fields: [{ emoji: "👥", name: t("activity-title"), value, wide: true }] };
  },
};
