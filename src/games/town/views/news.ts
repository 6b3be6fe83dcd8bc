import { type Arg, contentText, type Text, t } from "../../../core/words/text.ts";
import { numbers } from "../content.ts";
import { type Effect, supplies, type TownEvent } from "../content-schemas.ts";
import { dealOn, eventOn } from "../rules/calendar.ts";
import { localMoney, pricesOf } from "../rules/prices.ts";
import type { Stand, Toll } from "../state.ts";
import { listOf, money, nameOf } from "../words.ts";

const percent = (share: number): number => Math.round(Math.abs(share) * 100);

function change(factor: number | undefined, tell: (by: Text) => Text): Text[] {
  if (factor === undefined) return [];
  return [tell(t(factor > 1 ? "percent-up" : "percent-down", { percent: percent(factor - 1) }))];
}

function direction(key: "effect-sweet" | "effect-loyalty", amount: number | undefined): Text[] {
  return amount ? [t(`${key}-${amount > 0 ? "up" : "down"}`)] : [];
}

function losses(stand: Stand, { loss }: Effect, toll?: Toll): Text[] {
  if (!loss) return [];
  if (toll) {
    const items = listOf(stand, toll.lost);
    return [items.length > 0 ? t("effect-lost", { items }) : t("effect-lost-nothing")];
  }
  return supplies.flatMap((supply) =>
    loss[supply] ? [t("effect-loss", { name: nameOf(stand, supply), percent: percent(loss[supply]) })] : [],
  );
}

/** Written from the data, so that an event's words cannot drift from its numbers. */
function describe(stand: Stand, effect: Effect, day: number): Text[] {
  const { cash = 0, costs, gift } = effect;
  const toll = stand.tolls?.find((taken) => taken.day === day);
  const sum = money(stand, cash < 0 && toll ? toll.paid : localMoney(stand, Math.abs(cash)));
  return [
    ...change(effect.crowd, (by) => t("effect-crowd", { by })),
    ...change(effect.pay, (by) => t("effect-pay", { by })),
    ...change(effect.rent, (by) => t("effect-rent", { by })),
    ...supplies.flatMap((supply) =>
      change(costs?.[supply], (by) => t("effect-cost", { by, name: nameOf(stand, supply) })),
    ),
    ...losses(stand, effect, toll),
    ...(gift ? [t("effect-gift", { items: listOf(stand, gift) })] : []),
    ...(cash ? [t(cash > 0 ? "effect-cash-up" : "effect-cash-down", { sum })] : []),
    ...direction("effect-sweet", effect.sweetTooth),
    ...direction("effect-loyalty", effect.loyalty),
    ...(effect.rivalAway ? [t("effect-rival-away")] : []),
  ];
}

type News = TownEvent & { id: string; day: number };

/** A day's event, unless it would mean nothing to this stand. */
function newsOn(stand: Stand, day: number): News | undefined {
  const event = eventOn(stand, day);
  if (!event || day > (stand.days || day)) return undefined;
  const { rivalAway, gift, loss } = event.effect;
  // A rival who is away on its opening day has never been seen, and just opens a day late.
  if (rivalAway && day <= numbers.rival.fromDay) return undefined;
  // Gifts and losses come in the night, and a stand that joins a street midweek has had none.
  if (event.known === "morning" && (gift || loss) && stand.history.length === 0) return undefined;
  return { ...event, day };
}

function effectsOf(stand: Stand, { effect, day }: News): Arg {
  const effects = describe(stand, effect, day);
  const places = effect.place?.map((place) => contentText(`place-${place}`));
  return places ? t("effect-at", { places, effects }) : effects;
}

function eventLine(stand: Stand, news: News): Text {
  return t("event", { story: contentText(`event-${news.id}`), effects: effectsOf(stand, news) });
}

export function todaysNews(stand: Stand): Text[] {
  const news = newsOn(stand, stand.day);
  if (!news || news.known === "surprise" || stand.offer === "declined") return [];
  return stand.offer === "taken"
    ? [t("news-offer-taken", { effects: effectsOf(stand, news) })]
    : [t("news-today", { event: eventLine(stand, news) })];
}

export function newsAhead(stand: Stand, day: number): Text[] {
  const news = newsOn(stand, day);
  return news?.known === "ahead" ? [t("news-tomorrow", { event: eventLine(stand, news) })] : [];
}

export function surpriseOn(stand: Stand, day: number): Text[] {
  const news = newsOn(stand, day);
  return news?.known === "surprise" ? [t("news-surprise", { event: eventLine(stand, news) })] : [];
}

/** An offer's story says that it is open, so it is not told again. */
export function pastNews(stand: Stand): Text[] {
  const news = newsOn(stand, stand.day - 1);
  return news && news.known !== "offer" ? [t("news-past", { story: contentText(`event-${news.id}`) })] : [];
}

export function dealLines(stand: Stand): Text[] {
  const deal = dealOn(stand, stand.day);
  if (!deal) return [];
  // Prices go in steps, so the cut may be more or less than was meant, or none.
  const cut = 1 - pricesOf(stand)[deal.supply] / pricesOf(stand, false)[deal.supply];
  return cut > 0
    ? [t("deal", { name: nameOf(stand, deal.supply), percent: 5 * Math.round(percent(cut) / 5) })]
    : [];
}
