import { allBadges, badgeEmojis } from "../../core/badges.ts";
import type { Tally } from "../../core/results.ts";
import type { Button, Field, Values, View } from "../../core/view.ts";
import { type Text, t } from "../../core/words/text.ts";
import { lesson } from "../../games/lesson/game.ts";
import { accuracyField } from "../../games/lesson/view.ts";
import { myStandButton } from "../../games/stand/buttons.ts";
import { contests } from "../games.ts";
import { boardKey, everywhere } from "../records/boards.ts";
import type { Profile } from "../records/profile.ts";
import type { Reply } from "../reply.ts";
import { catchUpRecords } from "../runs/current.ts";
import { runOf } from "../runs/reference.ts";
import { runDocument } from "../runs/run.ts";
import type { Turn } from "../turn.ts";

function recordLines({ bests }: Profile): Text[] {
  const lines = contests.flatMap((contest) => {
    const best = bests[boardKey(everywhere, contest.id)];
    return best
      ? [t("profile-record", { contest: contest.fullName ?? contest.name, score: contest.show(best) })]
      : [];
  });
  return lines.length > 0 ? lines : [t("profile-no-records")];
}

const talliesShown: Tally[] = ["towns", "duels", "duels-won"];

function tallyLines({ tallies }: Profile): Text[] {
  return talliesShown.flatMap((name) =>
    tallies[name] ? [t(`tally-${name}`, { count: tallies[name] })] : [],
  );
}

function badgeField({ badges: earned }: Profile): Field {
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

async function profileView(turn: Turn): Promise<View> {
  await catchUpRecords(turn);
  const { profile, action } = turn;
  const lessons = await turn.saves.read(runDocument(runOf(lesson, action.person.id)));
  const list: Button = {
    label: t("button-badges"),
    emoji: "🏅",
    target: { command: "profile", options: { show: "badges" } },
  };
  return {
    cards: [
      {
        tone: "good",
        title: t("profile-title", { name: action.person.name }),
        lines: [...recordLines(profile), ...tallyLines(profile)],
        fields: [badgeField(profile), accuracyField(lessons?.state.accuracy ?? {})],
      },
    ],
    rows: [[myStandButton, list, { label: t("button-top"), emoji: "🏆", target: { command: "top" } }]],
  };
}

function badgesView({ profile }: Turn): View {
  const lines = allBadges.map((id) =>
    t("badge-line", {
      emoji: profile.badges.includes(id) ? badgeEmojis[id] : "🔒",
      name: t(`badge-${id}`),
      how: t(`badge-${id}-how`),
    }),
  );
  return { cards: [{ tone: "info", title: t("button-badges"), lines }], rows: [[myStandButton]] };
}

export async function profileScreen(turn: Turn, { show }: Values): Promise<Reply> {
  return show ? turn.privately(badgesView(turn)) : turn.screen(await profileView(turn));
}
