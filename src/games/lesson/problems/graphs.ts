import type { Picture } from "../../../core/picture.ts";
import type { Random } from "../../../core/random.ts";
import { type Text, t, verbatim } from "../../../core/words/text.ts";
import { sum } from "../../../util/sum.ts";
import { type Material, storyDays } from "../material.ts";
import { dayLabel, drawn, type Problem, type Question, whole } from "../question.ts";

/** Cups sold, in whole steps so that they can be read off a scale. */
interface Sales {
  days: number[];
  counts: number[];
  step: number;
}

type Display = "table" | "bars" | "pictograph" | "line" | "tally";

const mostSteps = 8;

function salesFrom({ days }: Material): Sales {
  const most = Math.max(...days.map(({ sold }) => sold));
  const step = [2, 5, 10, 20, 50, 100, 200].find((size) => most <= size * mostSteps) as number;
  return {
    days: days.map(({ day }) => day),
    counts: days.map(({ sold }) => Math.max(1, Math.round(sold / step))),
    step,
  };
}

export function graph(marks: "bars" | "line", labels: Text[], counts: number[], step: number): Picture {
  const values = counts.map((count) => count * step);
  const chart = {
    title: t("summary-sold"),
    marks,
    labels,
    series: [{ name: t("summary-sold"), values }],
    step,
  };
  const facts = labels.map((label, index) => t("labelled", { label, value: values[index] ?? 0 }));
  return { drawing: { kind: "charts", charts: [chart] }, alt: t("graph-alt", { facts }), essential: true };
}

function shown(display: Display, { days, counts, step }: Sales): Pick<Question, "picture" | "table"> {
  const labels = days.map(dayLabel);
  if (display === "bars" || display === "line") return { picture: graph(display, labels, counts, step) };
  const rows = labels.map((label, index) => ({ label, count: counts[index] ?? 0 }));
  if (display === "table") {
    return {
      table: [
        [t("report-day"), t("report-sold")],
        ...rows.map(({ count }, index) => [verbatim(String(days[index])), verbatim(count * step)]),
      ],
    };
  }
  const key = t(`key-${display}`, { step });
  const facts = rows.map(({ label, count }) => t("labelled", { label, value: count }));
  return { picture: drawn({ type: display, rows, key }, t("marks-alt", { facts, key })) };
}

function reading(display: Display): Problem {
  return (material: Material, random: Random): Question[] => {
    const sales = salesFrom(material);
    const cups = sales.counts.map((count) => count * sales.step);
    const index = random.whole(0, cups.length - 1);
    const [most, least, read] = [Math.max(...cups), Math.min(...cups), cups[index] ?? 0];
    const day = String(sales.days[index]);
    const [ask, answer, worked] = random.pick<[Text, number, Text]>([
      [t("ask-read-day", { day }), read, t("labelled", { label: t("lesson-day", { day }), value: read })],
      [
        t("ask-range"),
        most - least,
        t("worked-equals", { left: t("sum-subtract", { a: most, b: least }), right: most - least }),
      ],
      [t("ask-in-all"), sum(cups), t("worked-equals", { left: cups.join(" + "), right: sum(cups) })],
    ]);
    const prompt = [t("story-rounded", { step: sales.step }), ask];
    return [{ prompt, ...shown(display, sales), key: whole(answer), hint: t(`hint-${display}`), worked }];
  };
}

function predict(material: Material, random: Random): Question[] {
  const { days, counts, step } = salesFrom(material);
  const [start, firstDay] = [Math.min(counts.at(-1) ?? 1, 4), (days.at(-1) ?? 0) + 1];
  const rise = start > 2 ? 1 : random.whole(1, 2);
  const sales = {
    days: days.map((_, index) => firstDay + index),
    counts: days.map((_, index) => start + rise * index),
    step,
  };
  const next = (start + rise * days.length) * step;
  return [
    {
      prompt: [t("ask-predict", { day: String(firstDay + days.length) })],
      ...shown(random.pick<Display>(["line", "table", "bars", "pictograph", "tally"]), sales),
      key: whole(next),
      hint: t("hint-predict"),
      worked: t("worked-predict", { rise: rise * step, next }),
    },
  ];
}

function linePlot(material: Material, random: Random): Question[] {
  const counts = random.shuffled([1, 2, 3, 4, 5, 6]).slice(0, 5);
  const least = random.whole(2, 4);
  const usual = counts.indexOf(Math.max(...counts)) + 1;
  const enough = counts.slice(least - 1);
  const facts = counts.map((value, index) => t("labelled", { label: index + 1, value }));
  const [ask, answer, worked] = random.pick<[Text, number, Text]>([
    [
      t("ask-plot-at-least", { least }),
      sum(enough),
      t("worked-equals", { left: enough.join(" + "), right: sum(enough) }),
    ],
    [t("ask-plot-likely"), usual, t("worked-plot-likely", { usual })],
  ]);
  const caption = t("plot-caption");
  return [
    {
      prompt: [t("story-plot", { day: String(random.pick(storyDays(material)).day) }), ask],
      picture: drawn({ type: "line-plot", counts, caption }, t("plot-alt", { facts })),
      key: whole(answer),
      hint: t("hint-line-plot"),
      worked,
    },
  ];
}

function buildGraph(material: Material, random: Random): Question[] {
  const sales = salesFrom(material);
  const { days, counts, step } = sales;
  const labels = days.map(dayLabel);
  const facts = labels.map((label, index) => t("labelled", { label, value: counts[index] ?? 0 }));
  return [
    {
      prompt: [t("story-rounded", { step }), t("ask-build-graph", { step })],
      ...shown(random.pick<Display>(["tally", "table"]), sales),
      key: { type: "bars", labels, heights: counts, step },
      hint: t("hint-build-graph", { step }),
      worked: verbatim(facts),
    },
  ];
}

export const graphs: Record<string, Problem> = {
  readTable: reading("table"),
  readBars: reading("bars"),
  readPictograph: reading("pictograph"),
  readLine: reading("line"),
  readTally: reading("tally"),
  predict,
  linePlot,
  buildGraph,
};
