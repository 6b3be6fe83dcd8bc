import type { Scene } from "../../../core/scene.ts";
import type { Card } from "../../../core/view.ts";
import { dotted, t } from "../../../core/words/text.ts";
import { regionOf, tools } from "../content.ts";
import { seasonOn } from "../rules/almanac.ts";
import { cupsDelivered } from "../rules/orders.ts";
import type { Sale, Stand } from "../state.ts";
import { money } from "../words.ts";
import { reasonLines, remarkLines } from "./customers.ts";
import { surpriseOn } from "./news.ts";
import { orderOutcomeLines } from "./orders.ts";
import { isOutwitted, rivalOutcomeLines } from "./rivals.ts";

function sceneOf(stand: Stand, sale: Sale): Scene {
  return {
    drink: regionOf(stand).art,
    weather: sale.weather,
    season: seasonOn(sale.day),
    place: sale.place,
    stand: Object.keys(tools).findLast((id) => tools[id]?.stand && stand.owned.includes(id)) ?? "table",
    tools: stand.owned,
    rival: sale.rival?.id ?? (stand.kind === "shared" || sale.rivalPrice !== undefined),
    rivalBeaten: isOutwitted(sale),
    sold: sale.sold,
    missed: sale.soldOut,
    declined: sale.tooDear + sale.disliked + sale.toRivals,
    wasted: sale.leftOver,
    variant: sale.day + sale.came,
  };
}

export function resultCard(stand: Stand, sale: Sale): Card {
  const { day, came, sold, soldOut, leftOver } = sale;
  const served = sold + cupsDelivered(sale.order) + (sale.cleared ?? 0);
  const mood = served === 0 ? "empty" : soldOut > 0 ? "sold-out" : leftOver > served ? "slow" : "good";
  const [price, weather] = [money(stand, sale.price), t(`weather-${sale.weather}`)];
  return {
    tone: served > 0 && mood !== "slow" ? "good" : "bad",
    title: dotted(t(`result-title-${mood}`), weather),
    lines: [
      t("town-sales", { customers: came, sold, price }),
      ...reasonLines(stand, sale),
      ...rivalOutcomeLines(sale),
      ...orderOutcomeLines(stand, sale),
      ...(sale.cleared ? [t("town-cleared", { cups: t("value-cups", { cups: sale.cleared }) })] : []),
      ...(leftOver > 0 ? [t("town-left-over", { cups: t("value-cups", { cups: leftOver }) })] : []),
      ...surpriseOn(stand, day),
      ...remarkLines(sale),
    ],
    picture: {
      alt: t("scene-alt", { sold, missed: soldOut, wasted: leftOver }),
      drawing: { kind: "scene", price, scene: sceneOf(stand, sale) },
    },
  };
}
