import type { Card, Field } from "../../../core/view.ts";
import { contentText, dotted, type Text, t, verbatim } from "../../../core/words/text.ts";
import { placeOf, regionOf } from "../content.ts";
import type { Supply } from "../content-schemas.ts";
import { forecastFor, seasonOn } from "../rules/calendar.ts";
import { expectedCrowd } from "../rules/demand.ts";
import { pricesOf, rentOf } from "../rules/prices.ts";
import { hasRival } from "../rules/selling.ts";
import { cupsMade, held, pitchersOf } from "../rules/stock.ts";
import { ownStyle, type Stand } from "../state.ts";
import { mixOf, money, nameOf, priceTag, styleName } from "../words.ts";
import { type Frame, titleOf } from "./frame.ts";
import { dealLines, newsAhead, todaysNews } from "./news.ts";

function todayLines(stand: Stand): Text[] {
  const { day } = stand;
  const place = t("with-emoji", { emoji: placeOf(stand).emoji, text: contentText(`place-${stand.place}`) });
  const rent = rentOf(stand);
  return [
    t("today-outlook", {
      weather: t(`weather-${forecastFor(stand, day)}`),
      season: t(`season-${seasonOn(day)}`),
      place: rent > 0 ? t("place-with-rent", { place, rent: money(stand, rent) }) : place,
    }),
    ...(stand.kind === "shared" ? [] : [t("today-crowd", { crowd: expectedCrowd(stand) })]),
    ...(hasRival(stand) ? [t("today-rival", { price: money(stand, stand.rivalPrice) })] : []),
    ...dealLines(stand),
    ...todaysNews(stand),
    ...newsAhead(stand, day + 1),
  ];
}

function recipeValue(stand: Stand): Text {
  const mix = dotted(...mixOf(stand, stand.recipe));
  return stand.style === ownStyle
    ? mix
    : t("value-bought-recipe", { mix, name: styleName(stand, stand.style) });
}

export function cashField(stand: Stand): Field {
  return { emoji: "💵", name: t("field-cash"), value: verbatim(money(stand, stand.cash)) };
}

export function dashboard(stand: Stand, frame: Frame, lines: Text[]): Card {
  const { supplies } = regionOf(stand);
  const prices = pricesOf(stand);
  const supplyField = (supply: Supply): Field => ({
    emoji: supplies[supply].emoji,
    name: nameOf(stand, supply),
    value: t("value-supply", { count: held(stand, supply), price: priceTag(stand, supply, prices[supply]) }),
  });
  return {
    tone: "lemon",
    title: titleOf(stand, frame, supplies.fruit.emoji),
    lines,
    fields: [
      { name: t("field-today"), value: todayLines(stand), wide: true },
      cashField(stand),
      {
        emoji: "🥤",
        name: t("field-pitchers"),
        value: t("value-pitchers", { pitchers: pitchersOf(stand), cups: cupsMade(stand) }),
      },
      { emoji: "🏷️", name: t("field-price"), value: t("value-price", { price: money(stand, stand.price) }) },
      supplyField("fruit"),
      supplyField("sweet"),
      { emoji: "💧", name: t("supply-water"), value: t("value-water") },
      supplyField("cups"),
      supplyField("ice"),
      supplyField("extra"),
      { emoji: "📝", name: t("field-recipe"), value: recipeValue(stand), wide: true },
    ],
    footer: frame.footer,
  };
}
