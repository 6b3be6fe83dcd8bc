import type { Button, Card, Field, View } from "../../core/view.ts";
import { type Text, t } from "../../core/words/text.ts";
import { dailyButton } from "../../games/stand/starting.ts";
import { dailyContest, twistOn } from "../../games/town/daily/game.ts";
import { eventButton, eventContest, eventTerms } from "../../games/town/event/game.ts";
import type { News } from "./news.ts";

const placesNamed = 3;

function yesterdayLines({ yesterday }: News): Text[] {
  return yesterday
    .slice(0, placesNamed)
    .map(({ name, score }, index) =>
      t("board-line", { place: index + 1, name, score: dailyContest.show(score) }),
    );
}

function eventLines({ openEvent, lastEvent: { winner } }: News): Text[] {
  return [
    ...(winner ? [t("post-event-won", { name: winner.name, score: eventContest.show(winner.score) })] : []),
    ...(openEvent
      ? [t("post-event-open", { terms: eventTerms(openEvent), time: { time: openEvent.endsAt } })]
      : []),
  ];
}

/** A bulletin's first line is its heading. */
function bulletinCards({ bulletins }: News): Card[] {
  return bulletins
    .flatMap(({ runs }) => runs)
    .flatMap(([title, ...lines]): Card[] =>
      title && lines.length > 0 ? [{ tone: "info", title, lines }] : [],
    );
}

export function postView(news: News, role?: string): View {
  const sections: (Field & { value: Text[] })[] = [
    { emoji: "🏆", name: t("post-yesterday"), value: yesterdayLines(news) },
    { emoji: "🎪", name: eventContest.name, value: eventLines(news) },
  ];
  const buttons: Button[] = [
    { ...dailyButton, emphasis: "next" },
    ...news.bulletins.map(({ game }) => ({ label: game.name, emoji: "🏘️", target: { command: game.id } })),
    ...(news.openEvent ? [{ ...eventButton, emphasis: undefined }] : []),
  ];
  return {
    audience: "everyone",
    mentions: role ? { roles: [role] } : undefined,
    cards: [
      {
        tone: "lemon",
        title: t("post-title"),
        lines: [
          t("daily-invitation"),
          twistOn(news.date),
          ...(news.streak > 0 ? [t("post-streak", { days: news.streak })] : []),
        ],
        fields: sections.filter(({ value }) => value.length > 0).map((field) => ({ ...field, wide: true })),
      },
      ...bulletinCards(news),
    ],
    rows: [buttons],
  };
}
