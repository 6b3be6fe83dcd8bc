import type { Field, View } from "../../../core/view.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { reportPicture } from "../../stand/report.ts";
import { regionOf } from "../content.ts";
import { isComplete } from "../results.ts";
import { earnedOn, totalsOf } from "../rules/history.ts";
import { scoreOf } from "../rules/shop.ts";
import type { Stand } from "../state.ts";
import { money } from "../words.ts";
import { cashField } from "./dashboard.ts";
import { type Frame, titleOf } from "./frame.ts";

function totalFields(stand: Stand): Field[] {
  const totals = totalsOf(stand);
  if (!totals) return [];
  const { days, sold, best } = totals;
  const firstDay = (stand.history.at(-1)?.day ?? days) - days + 1;
  const named = (name: Text): Text =>
    firstDay > 1 ? t("summary-since", { name, day: String(firstDay) }) : name;
  const bestDay = t("summary-best-value", { profit: money(stand, earnedOn(best)), day: String(best.day) });
  return [
    { emoji: "🥤", name: named(t("summary-sold")), value: verbatim(sold) },
    { emoji: "⭐", name: named(t("summary-best")), value: bestDay },
  ];
}

export function summaryView(stand: Stand, frame: Frame, notes: Text[]): View {
  const { history, rescued, cash } = stand;
  const repayment = t(cash < rescued ? "summary-rescue-unpaid" : "summary-rescued", {
    gift: money(stand, rescued),
  });
  const lines = [
    ...notes,
    t(isComplete(stand) ? "summary-complete" : "summary-closed", { score: money(stand, scoreOf(stand)) }),
    ...(rescued > 0 ? [repayment] : []),
  ];
  return {
    cards: [
      {
        tone: isComplete(stand) ? "good" : "bad",
        title: titleOf(stand, frame, "🏁"),
        lines,
        fields: [cashField(stand), ...totalFields(stand)],
        picture: history.length > 0 ? reportPicture(history, regionOf(stand).currency) : undefined,
        footer: frame.footer,
      },
    ],
    rows: [
      [
        { label: t("button-play-again"), emoji: "🌱", target: { verb: "restart" }, emphasis: "next" },
        ...(frame.buttons ?? []),
      ],
    ],
  };
}
