import { allBadges, badgeEmojis } from "../../core/badges.ts";
import type { Button, Field, View } from "../../core/view.ts";
import { type Text, t } from "../../core/words/text.ts";
import { accuracyField } from "../../games/lesson/view.ts";
import { myStandButton } from "../../games/stand/buttons.ts";
import { lessonDocument } from "../lessons.ts";
import { boardKey, everywhere } from "../records/boards.ts";
import type { Player } from "../records/profile.ts";
import type { Visit } from "../turn.ts";
import { contests, fullName } from "./contests.ts";

function recordLines({ bests }: Player): Text[] {
  const lines = contests.flatMap((contest) => {
    const best = bests[boardKey(everywhere, contest.id)];
    return best ? [t("profile-record", { contest: fullName(contest), score: contest.show(best) })] : [];
  });
  return lines.length > 0 ? lines : [t("profile-no-records")];
}

function badgeField({ badges: earned }: Player): Field {
  const names = allBadges
    .filter((id) => earned.includes(id))
    .map((id) => t("with-emoji", { emoji: badgeEmojis[id], text: t(`badge-${id}`) }));
  return {
    emoji: "🏅",
    name: t("profile-badges", { count: names.length, all: allBadges.length }),
    value: names.length > 0 ? names : t("profile-no-badges"),
    wide: true,
  };
}

export async function profileView(visit: Visit): Promise<View> {
  const { player, input } = visit;
  const lesson = await visit.read(lessonDocument(input.person.id));
  const list: Button = {
    label: t("button-badges"),
    emoji: "🏅",
    target: { command: "profile", options: { show: "badges" } },
  };
  return {
    cards: [
      {
        tone: "good",
        title: t("profile-title", { name: input.person.name }),
        lines: recordLines(player),
        fields: [badgeField(player), accuracyField(lesson?.state.accuracy ?? {})],
      },
    ],
    rows: [[myStandButton, list, { label: t("button-top"), emoji: "🏆", target: { command: "top" } }]],
  };
}

export function badgesView({ player }: Visit): View {
  const lines = allBadges.map((id) =>
    t("badge-line", {
      emoji: player.badges.includes(id) ? badgeEmojis[id] : "🔒",
      name: t(`badge-${id}`),
      how: t(`badge-${id}-how`),
    }),
  );
  return { cards: [{ tone: "info", title: t("button-badges"), lines }], rows: [[myStandButton]] };
}
