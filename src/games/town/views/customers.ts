import { type Text, t } from "../../../core/words/text.ts";
import { regionOf } from "../content.ts";
import { advertisingOf } from "../rules/demand.ts";
import type { Sale, Stand } from "../state.ts";
import { money } from "../words.ts";

export const ranOutOfCups = ({ soldOut, leftOver }: Sale): boolean => soldOut > 0 && leftOver > 0;

export const hadNoCups = (sale: Sale): boolean => sale.sold === 0 && ranOutOfCups(sale);

export const seemedDear = ({ tooDear, came }: Sale): boolean => tooDear > 0.45 * came;

export const wasDisliked = ({ disliked, came }: Sale): boolean => disliked > came / 5;

/** Changing the ice of a recipe that sets its own would spoil it. */
export function fixFor(stand: Stand, { complaint, style = stand.style }: Sale): Text | undefined {
  return complaint && t(regionOf(stand).recipes[style]?.setsIce ? "fix-recipe" : `fix-${complaint}`);
}

function reasonsFor(stand: Stand, sale: Sale): [count: number, reason: Text][] {
  const { came, tooDear, disliked, toRivals, soldOut, complaint, rivalPrice } = sale;
  // With nothing to serve, neither price nor taste lost anyone.
  if (sale.pitchers === 0) return [[came, t("reason-nothing")]];
  if (hadNoCups(sale)) return [[came, t("reason-no-cups")]];
  const rival =
    rivalPrice === undefined
      ? t("reason-other-stands")
      : t("reason-rival", { price: money(stand, rivalPrice) });
  return [
    [tooDear, t("reason-too-dear")],
    [disliked, t(complaint ? `reason-${complaint}` : "reason-taste")],
    [toRivals, rival],
    [soldOut, t(ranOutOfCups(sale) ? "reason-no-cups" : "reason-sold-out")],
  ];
}

export function reasonLines(stand: Stand, sale: Sale): Text[] {
  return reasonsFor(stand, sale)
    .filter(([count]) => count > 0)
    .sort(([one], [other]) => other - one)
    .map(([count, reason]) => t("reason", { count, reason }));
}

/** Loyalty and advertising are never shown as figures. Buyers speak of each in turn. */
function reputationRemark(stand: Stand, { day }: Sale): Text {
  const levelOf = (value: number, steps: number[]): 1 | 2 | 3 | 4 | 5 =>
    ([2, 3, 4, 5] as const)[steps.findLastIndex((step) => value >= step)] ?? 1;
  if (day % 2 === 0)
    return t(`remark-advertising-${levelOf(advertisingOf(stand), [1.01, 1.15, 1.28, 1.38])}`);
  // From the third level up, the speaker has bought here before.
  const hasRegulars = stand.history.some((past) => past.day < day && past.sold > 0);
  return t(`remark-loyalty-${levelOf(stand.loyalty, hasRegulars ? [0.2, 0.35, 0.45, 0.55] : [0.2])}`);
}

function priceRemark(sale: Sale): Text | undefined {
  const { came, sold, tooDear, disliked } = sale;
  if (seemedDear(sale)) return t("remark-dear");
  return tooDear < 0.1 * came && sold > disliked ? t("remark-cheap") : undefined;
}

/** What lost the most customers comes first. Where the price kept everyone off, nobody speaks of the taste. */
export function remarkLines(stand: Stand, sale: Sale): Text[] {
  const { pitchers, sold, tooDear, disliked } = sale;
  if (pitchers === 0 || hadNoCups(sale)) return [];
  const isPriceFirst = tooDear > disliked && seemedDear(sale);
  const taste = sold > 0 || wasDisliked(sale) ? fixFor(stand, sale) : undefined;
  const remarks = isPriceFirst ? [priceRemark(sale), taste] : [taste, priceRemark(sale)];
  return [...remarks, sold > 0 ? reputationRemark(stand, sale) : undefined].flatMap((words) =>
    words ? [t("remark", { words })] : [],
  );
}
