import type { Scene } from "../../../core/scene.ts";
import type { Card } from "../../../core/view.ts";
import { dotted, type Text, t } from "../../../core/words/text.ts";
import { regionOf, tools } from "../content.ts";
import { seasonOn } from "../rules/calendar.ts";
import { advertisingOf } from "../rules/demand.ts";
import type { Complaint, Sale, Stand } from "../state.ts";
import { money } from "../words.ts";
import { surpriseOn } from "./news.ts";

export const ranOutOfCups = ({ soldOut, leftOver }: Sale): boolean => soldOut > 0 && leftOver > 0;

/** Changing the ice of a recipe that sets its own would spoil it. */
export function fixFor(stand: Stand, complaint: Complaint): Text {
  return t(regionOf(stand).recipes[stand.style]?.setsIce ? "fix-recipe" : `fix-${complaint}`);
}

function reasonLines(stand: Stand, sale: Sale): Text[] {
  const { tooDear, disliked, toRivals, soldOut, complaint, rivalPrice } = sale;
  const rival =
    rivalPrice === undefined
      ? t("reason-other-stands")
      : t("reason-rival", { price: money(stand, rivalPrice) });
  const reasons: [number, Text][] = [
    [tooDear, t("reason-too-dear")],
    [disliked, t(complaint ? `reason-${complaint}` : "reason-taste")],
    [toRivals, rival],
    [soldOut, t(ranOutOfCups(sale) ? "reason-no-cups" : "reason-sold-out")],
  ];
  return reasons
    .filter(([count]) => count > 0)
    .sort(([one], [other]) => other - one)
    .map(([count, reason]) => t("reason", { count, reason }));
}

/** Loyalty and advertising are never shown as figures. Customers speak of each in turn. */
function remark(stand: Stand, { day }: Sale): Text {
  const levelOf = (value: number, steps: number[]): 1 | 2 | 3 | 4 | 5 =>
    ([2, 3, 4, 5] as const)[steps.findLastIndex((step) => value >= step)] ?? 1;
  return day % 2 === 1
    ? t(`remark-loyalty-${levelOf(stand.loyalty, [0.2, 0.35, 0.45, 0.55])}`)
    : t(`remark-advertising-${levelOf(advertisingOf(stand), [1.01, 1.15, 1.28, 1.38])}`);
}

function priceRemarks({ came, tooDear }: Sale): Text[] {
  if (tooDear > 0.45 * came) return [t("remark-dear")];
  return tooDear < 0.1 * came ? [t("remark-cheap")] : [];
}

function sceneOf(stand: Stand, sale: Sale): Scene {
  return {
    drink: regionOf(stand).art,
    weather: sale.weather,
    season: seasonOn(sale.day),
    place: sale.place,
    stand: Object.keys(tools).findLast((id) => tools[id]?.stand && stand.owned.includes(id)) ?? "table",
    tools: stand.owned,
    rival: stand.kind === "shared" || sale.rivalPrice !== undefined,
    sold: sale.sold,
    missed: sale.soldOut,
    declined: sale.tooDear + sale.disliked + sale.toRivals,
    wasted: sale.leftOver,
    variant: sale.day + sale.came,
  };
}

export function resultCard(stand: Stand, sale: Sale): Card {
  const { day, came, sold, soldOut, leftOver, complaint } = sale;
  const remarks = [
    ...(complaint ? [fixFor(stand, complaint)] : []),
    ...priceRemarks(sale),
    remark(stand, sale),
  ];
  const mood = sold === 0 ? "empty" : soldOut > 0 ? "sold-out" : leftOver > sold ? "slow" : "good";
  const [price, weather] = [money(stand, sale.price), t(`weather-${sale.weather}`)];
  return {
    tone: sold > 0 && mood !== "slow" ? "good" : "bad",
    title: dotted(t(`result-title-${mood}`), weather),
    lines: [
      t("town-sales", { customers: came, sold, price }),
      ...reasonLines(stand, sale),
      ...(leftOver > 0 ? [t("town-left-over", { cups: t("value-cups", { cups: leftOver }) })] : []),
      ...surpriseOn(stand, day),
      ...(sale.pitchers > 0 ? remarks.map((words) => t("remark", { words })) : []),
    ],
    picture: {
      alt: t("scene-alt", { sold, missed: soldOut, wasted: leftOver }),
      drawing: { kind: "scene", price, scene: sceneOf(stand, sale) },
    },
  };
}
