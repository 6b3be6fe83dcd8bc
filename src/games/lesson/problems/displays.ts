import type { Picture } from "../../../core/picture.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { dayLabel, drawn, type Question } from "../question.ts";

/** Cups sold, in whole steps so that they can be read off a scale. */
export interface Sales {
  days: number[];
  counts: number[];
  step: number;
}

export type Display = "table" | "bars" | "pictograph" | "line" | "tally";

export const mostSteps = 8;

/** Its scale reaches `steps`, or the highest count if that is more. */
export function graph(
  marks: "bars" | "line",
  labels: Text[],
  counts: number[],
  step: number,
  steps = 0,
): Picture {
  const values = counts.map((count) => count * step);
  const chart = {
    title: t("graph-title"),
    marks,
    labels,
    series: [{ name: t("summary-sold"), values }],
    scale: { name: t("summary-sold"), step, top: step * Math.max(steps, ...counts) },
  };
  const facts = labels.map((label, index) => t("labelled", { label, value: values[index] ?? 0 }));
  return { drawing: { kind: "charts", charts: [chart] }, alt: t("graph-alt", { facts }), essential: true };
}

export function shown(display: Display, { days, counts, step }: Sales): Pick<Question, "picture" | "table"> {
  const labels = days.map(dayLabel);
  if (display === "bars" || display === "line") return { picture: graph(display, labels, counts, step) };
  if (display === "table") {
    const rows = days.map((day, index) => [verbatim(String(day)), verbatim((counts[index] ?? 0) * step)]);
    return { table: [[t("report-day"), t("summary-sold")], ...rows] };
  }
  // A tally mark is always one.
  const [key, marksAStep] = display === "tally" ? [t("key-tally"), step] : [t("key-pictograph", { step }), 1];
  const rows = labels.map((label, index) => ({ label, count: (counts[index] ?? 0) * marksAStep }));
  const facts = rows.map(({ label, count }) => t("labelled", { label, value: count }));
  return { picture: drawn({ type: display, rows, key }, t("marks-alt", { facts, key })) };
}
