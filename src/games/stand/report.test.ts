import { expect, test } from "vitest";
import { reportPicture, reportView, stockAdvice } from "./report.ts";

const days = [
  { day: 4, cash: 900, sold: 10, wasted: 6, missed: 0 },
  { day: 5, cash: 1200, sold: 16, wasted: 0, missed: 3 },
];

test.each([
  [8, 7, "advice-make-more", { missed: 8, pitchers: 1 }],
  [21, 0, "advice-make-more", { missed: 21, pitchers: 3 }],
  [7, 8, "advice-make-fewer", { wasted: 8, pitchers: 1 }],
  [9, 17, "advice-make-fewer", { wasted: 17, pitchers: 2 }],
  [7, 0, "advice-steady", { sold: 13 }],
  [0, 7, "advice-steady", { sold: 13 }],
  [12, 12, "advice-steady", { sold: 13 }],
  [16, 16, "advice-figures", { sold: 13, wasted: 16, missed: 16 }],
])("with %i missed and %i wasted a day, in pitchers of 8: %s", (missed, wasted, key, args) => {
  expect(
    stockAdvice(
      days.map((day) => ({ ...day, missed, wasted })),
      8,
      true,
    ),
  ).toEqual({ key: "advice-averaged", args: { advice: { key, args }, first: "4", last: "5" } });
});

test("the charts show each day, and their description the totals and the last cash", () => {
  const { alt, drawing } = reportPicture(days, "JPY");
  expect(alt.args).toEqual({
    first: "4",
    last: "5",
    sold: 26,
    wasted: 6,
    missed: 3,
    cash: { cents: 1200, currency: "JPY" },
  });
  expect(drawing.charts.map(({ series }) => series.map(({ values }) => values))).toEqual([
    [[900, 1200]],
    [
      [10, 16],
      [6, 0],
      [0, 3],
    ],
  ]);
});

test("a report has advice, a row a day and the charts, once a day has been played", () => {
  const advice = { key: "advice-steady" };
  const [{ lines, table, picture }] = reportView(days, "USD", () => advice).cards;
  expect([lines, table.length, picture.drawing.kind]).toEqual([[advice], 3, "charts"]);
  expect(table[1].map(({ args }) => args.value)).toEqual([4, 10, 6, 0, { cents: 900, currency: "USD" }]);
  expect(reportView([], "USD", () => advice).cards).toMatchObject([{ lines: [{ key: "report-empty" }] }]);
});
