import type { Field } from "../../../core/view.ts";
import { contentText, type Text, t } from "../../../core/words/text.ts";
import { levelOf } from "../content.ts";
import { localMoney } from "../rules/prices.ts";
import type { Regret, Stand } from "../state.ts";
import { money } from "../words.ts";
import { aboutSum, wareName } from "./errands.ts";

/** In US cents. Anything less is luck. */
const leastRegret = 300;

/** On Impossible, no screen does the sum. */
function purchasesOf(stand: Stand): [string, NonNullable<Stand["purchases"]>[string]][] {
  return levelOf(stand).subtotals ? Object.entries(stand.purchases ?? {}) : [];
}

export function earningsFields(stand: Stand): Field[] {
  const value = purchasesOf(stand).map(([id, { paid, earned }]) =>
    t("summary-earned", {
      name: wareName(stand, { id }),
      sum: aboutSum(stand, earned),
      paid: money(stand, paid),
    }),
  );
  return value.length > 0 ? [{ emoji: "🛍️", name: t("field-earnings"), value, wide: true }] : [];
}

function mistakeIn(stand: Stand, { kind, figure, place }: Regret): Text {
  if (kind === "place") return t("regret-place", { place: contentText(`place-${place}`) });
  if (kind === "dear" || kind === "cheap") return t(`regret-${kind}`, { price: money(stand, figure) });
  return t(`regret-${kind}`, { count: figure });
}

/** The worst of any one day's decisions, or else a purchase that lost more. */
export function regretLines(stand: Stand): Text[] {
  const { regret } = stand;
  const [worst] = [
    ...(regret ? [{ ...regret, what: mistakeIn(stand, regret) }] : []),
    ...purchasesOf(stand).map(([id, { day, paid, earned }]) => ({
      day,
      cost: paid - Math.max(0, earned),
      what: t("regret-ware", { name: wareName(stand, { id }) }),
    })),
  ].sort((one, other) => other.cost - one.cost);
  if (!worst || worst.cost < localMoney(stand, leastRegret)) return [];
  return [t("regret", { day: String(worst.day), what: worst.what, cost: aboutSum(stand, worst.cost) })];
}
