import { contentText, type Text, t } from "../../../core/words/text.ts";
import { orderDue, orderOffered } from "../rules/orders.ts";
import type { CupOrder, Sale, Stand } from "../state.ts";
import { money } from "../words.ts";

export function orderText(stand: Stand, { cups, each, place }: CupOrder): Text {
  return t("order-terms", { cups, each: money(stand, each), place: contentText(`place-${place}`) });
}

export function dueOrderLines(stand: Stand): Text[] {
  const order = orderDue(stand);
  return order ? [t("order-due-today", { order: orderText(stand, order) })] : [];
}

export function laterOrderLines(stand: Stand): Text[] {
  return (stand.orders ?? [])
    .filter(({ day }) => day > stand.day)
    .map((order) => t("order-due-later", { order: orderText(stand, order), day: String(order.day) }));
}

export function offeredOrderLines(stand: Stand): Text[] {
  const order = orderOffered(stand);
  if (!order) return [];
  return [
    t("order-offered", {
      order: orderText(stand, order),
      day: String(order.day),
      penalty: money(stand, order.penalty),
    }),
  ];
}

export function orderOutcomeLines(stand: Stand, { order }: Sale): Text[] {
  if (!order) return [];
  if (!order.fault) return [t("order-served", { cups: order.cups, each: money(stand, order.each) })];
  return [t("order-failed", { why: t(`order-fault-${order.fault}`), penalty: money(stand, order.penalty) })];
}
