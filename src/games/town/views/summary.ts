import type { View } from "../../../core/view.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { sum } from "../../../util/sum.ts";
import { reportPicture } from "../../stand/report.ts";
import { regionOf } from "../content.ts";
import { isComplete } from "../results.ts";
import { scoreOf } from "../rules/shop.ts";
import type { Stand } from "../state.ts";
import { money } from "../words.ts";
import { cashField } from "./dashboard.ts";
import { type Frame, titleOf } from "./frame.ts";

export function summaryView(stand: Stand, frame: Frame, notes: Text[]): View {
  const { history, rescued } = stand;
  const [best] = history.toSorted((one, other) => other.profit - one.profit);
  const lines = [
    ...notes,
    t(isComplete(stand) ? "summary-complete" : "summary-closed", { score: money(stand, scoreOf(stand)) }),
    ...(rescued > 0 ? [t("summary-rescued", { gift: money(stand, rescued) })] : []),
  ];
  const bestDay = t("summary-best-value", {
    profit: money(stand, best?.profit ?? 0),
    day: String(best?.day ?? 1),
  });
  return {
    cards: [
      {
        tone: isComplete(stand) ? "good" : "bad",
        title: titleOf(stand, frame, "🏁"),
        lines,
        fields: [
          cashField(stand),
          { emoji: "🥤", name: t("summary-sold"), value: verbatim(sum(history.map(({ sold }) => sold))) },
          { emoji: "⭐", name: t("summary-best"), value: bestDay },
        ],
        picture: best && reportPicture(history, regionOf(stand).currency),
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
