import type { Field, View } from "../../../core/view.ts";
import { type Text, t } from "../../../core/words/text.ts";
import { levelOf } from "../content.ts";
import { forecastFor, seasonOn } from "../rules/calendar.ts";
import { waresFor } from "../rules/shop.ts";
import { pitchersOf } from "../rules/stock.ts";
import type { Stand } from "../state.ts";
import { listOf, money } from "../words.ts";
import { cashField } from "./dashboard.ts";
import { wareName } from "./errands.ts";
import { type Frame, titleOf } from "./frame.ts";
import { dealLines, newsAhead, pastNews } from "./news.ts";

function forecastField(stand: Stand): Field {
  const value = [0, 1, 2]
    .filter((ahead) => stand.day + ahead <= (stand.days || Infinity))
    .map((ahead) => {
      const day = stand.day + ahead;
      return t("forecast-line", {
        day: String(day),
        weather: t(`weather-${forecastFor(stand, day, ahead)}`),
      });
    });
  return { emoji: "🔭", name: t("field-forecast"), value };
}

function perishedLines(stand: Stand): Text[] {
  const items = listOf(stand, stand.perished);
  if (items.length > 0) return [t("night-perished", { items })];
  return levelOf(stand).perish ? [t("night-all-fresh")] : [];
}

function newsLines(stand: Stand): Text[] {
  const { day, sale } = stand;
  const arrivals = waresFor(stand).filter(({ from }) => from === day);
  const lostPitch = sale && sale.place !== stand.place;
  return [
    ...pastNews(stand),
    ...(lostPitch ? [t("night-lost-pitch")] : []),
    ...perishedLines(stand),
    ...(pitchersOf(stand) > 0
      ? [t("night-kept", { pitchers: t("amount-of-pitchers", { count: pitchersOf(stand) }) })]
      : []),
    ...(seasonOn(day) === seasonOn(day - 1) ? [] : [t(`season-${seasonOn(day)}-begins`)]),
    ...newsAhead(stand, day),
    ...dealLines(stand),
    ...arrivals.map((ware) => t("night-new-in-shop", { name: wareName(stand, ware) })),
  ];
}

export function midnightView(stand: Stand, frame: Frame, notes: Text[]): View {
  const { profit = 0, invested = 0, borrowed = 0 } = stand.history.at(-1) ?? {};
  const investment = invested > 0 ? [t("night-invested", { sum: money(stand, invested) })] : [];
  const loan = borrowed > 0 ? [t("night-rescued", { sum: money(stand, borrowed) })] : [];
  const outcome = t(profit < 0 ? "night-loss" : "night-profit", { sum: money(stand, Math.abs(profit)) });
  return {
    cards: [
      {
        tone: "night",
        title: t("night-title", { next: titleOf(stand, frame, "🌙") }),
        lines: [...notes, outcome, ...loan, ...investment, ...newsLines(stand)],
        fields: [forecastField(stand), cashField(stand)],
        footer: frame.footer,
      },
    ],
    rows: [
      [
        { label: t("button-wake"), emoji: "🌅", target: { verb: "wake" }, emphasis: "next" },
        { label: t("button-lesson"), emoji: "🎓", target: { command: "lesson" } },
      ],
    ],
  };
}
