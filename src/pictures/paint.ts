import { formatMoney } from "../core/money.ts";
import type { Drawing } from "../core/picture.ts";
import { say } from "../core/words/say.ts";
import { t } from "../core/words/text.ts";
import { paintCharts } from "./chart.ts";
import { paintFigure } from "./figure.ts";
import { paintScene } from "./scene.ts";

/** `encode` runs on the thread pool, off the event loop. */
export async function paintPng(locale: string, drawing: Drawing): Promise<Buffer> {
  if (drawing.kind === "charts") return paintCharts(locale, drawing.charts).encode("png");
  if (drawing.kind === "figure") return paintFigure(locale, drawing.figure).encode("png");
  const words = { price: formatMoney(locale, drawing.price), soldOut: say(locale, t("scene-sold-out")) };
  return (await paintScene(drawing.scene, words)).encode("png");
}
