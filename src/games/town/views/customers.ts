import { contentText, type Text, t } from "../../../core/words/text.ts";
import { fixFor, hadNoCups, ranOutOfCups } from "../rules/remarks.ts";
import type { Sale, Stand } from "../state.ts";
import { money } from "../words.ts";

/** The first way of asking for what was wrong. */
export function fixText(stand: Stand, tried: Pick<Sale, "complaint" | "style">): Text | undefined {
  const fix = fixFor(stand, tried);
  return fix && contentText(`remark-${fix}-1`);
}

function reasonsFor(stand: Stand, sale: Sale): [count: number, reason: Text][] {
  const { came, tooDear, disliked, toRivals, soldOut, complaint, rivalPrice } = sale;
  // With nothing to serve, neither price nor taste lost anyone.
  if (sale.pitchers === 0) return [[came, t("reason-nothing")]];
  if (hadNoCups(sale)) return [[came, t("reason-no-cups")]];
  const price = rivalPrice === undefined ? undefined : money(stand, rivalPrice);
  const unnamed = price ? t("reason-rival", { price }) : t("reason-other-stands");
  const rival = sale.rival
    ? t("reason-rival-named", { name: contentText(`rival-${sale.rival.id}`) })
    : unnamed;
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

export function remarkLines({ remarks = [] }: Sale): Text[] {
  return remarks.map(([topic, saying]) => t("remark", { words: contentText(`remark-${topic}-${saying}`) }));
}
