import { contentText, type Text, t } from "../../../core/words/text.ts";
import { events } from "../content.ts";
import { type Effect, type Supply, supplies, type TownEvent } from "../content-schemas.ts";
import { dealOn } from "../rules/calendar.ts";
import { localMoney, pricesOf } from "../rules/prices.ts";
import type { Stand } from "../state.ts";
import { listOf, money, nameOf } from "../words.ts";

const percent = (share: number): number => Math.round(Math.abs(share) * 100);

function change(factor: number | undefined, tell: (by: Text) => Text): Text[] {
  if (factor === undefined) return [];
  return [tell(t(factor > 1 ? "percent-up" : "percent-down", { percent: percent(factor - 1) }))];
}

function direction(key: "effect-sweet" | "effect-loyalty", amount: number | undefined): Text[] {
  return amount ? [t(`${key}-${amount > 0 ? "up" : "down"}`)] : [];
}

/** Written from the data, so that an event's words cannot drift from its numbers. */
function describe(stand: Stand, effect: Effect): Text[] {
  const { cash, costs, gift, loss } = effect;
  const lost = (supply: Supply): Text[] =>
    loss?.[supply] ? [t("effect-loss", { name: nameOf(stand, supply), percent: percent(loss[supply]) })] : [];
  const sum = money(stand, localMoney(stand, Math.abs(cash ?? 0)));
  return [
    ...change(effect.crowd, (by) => t("effect-crowd", { by })),
    ...change(effect.pay, (by) => t("effect-pay", { by })),
    ...change(effect.rent, (by) => t("effect-rent", { by })),
    ...supplies.flatMap((supply) =>
      change(costs?.[supply], (by) => t("effect-cost", { by, name: nameOf(stand, supply) })),
    ),
    ...supplies.flatMap(lost),
    ...(gift ? [t("effect-gift", { items: listOf(stand, gift) })] : []),
    ...(cash ? [t(cash > 0 ? "effect-cash-up" : "effect-cash-down", { sum })] : []),
    ...direction("effect-sweet", effect.sweetTooth),
    ...direction("effect-loyalty", effect.loyalty),
    ...(effect.rivalAway ? [t("effect-rival-away")] : []),
  ];
}

export function eventLine(stand: Stand, id: string): Text {
  const { effect } = events[id] as TownEvent;
  const effects = describe(stand, effect);
  const places = effect.place?.map((place) => contentText(`place-${place}`));
  return t("event", {
    story: contentText(`event-${id}`),
    effects: places ? t("effect-at", { places, effects }) : effects,
  });
}

export function dealLines(stand: Stand): Text[] {
  const deal = dealOn(stand, stand.day);
  // A price that is one step already cannot fall.
  if (!deal || pricesOf(stand)[deal.supply] === pricesOf(stand, false)[deal.supply]) return [];
  return [t("deal", { name: nameOf(stand, deal.supply), percent: percent(deal.discount) })];
}
