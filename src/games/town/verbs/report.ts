import type { Outcome, Verb } from "../../../core/game.ts";
import { type Text, t } from "../../../core/words/text.ts";
import { reportView, stockAdvice } from "../../stand/report.ts";
import { regionOf } from "../content.ts";
import type { Stand } from "../state.ts";

import { fixFor, ranOutOfCups } from "../views/result.ts";

const daysShown = 14;

function adviceFor(stand: Stand): Text {
  const { sale } = stand;
  if (sale && ranOutOfCups(sale)) return t("advice-cups");
  if (sale?.complaint && sale.disliked > sale.came / 5) {
    return t("advice-taste", { count: sale.disliked, fix: fixFor(stand, sale.complaint) });
  }
  if (sale && sale.tooDear > 0.6 * sale.came)
    return t("advice-too-dear", { count: sale.tooDear, came: sale.came });
  return stockAdvice(stand.history.slice(-5), regionOf(stand).cupsPerPitcher);
}

export const report: Verb<Stand> = {
  play: (stand: Stand): Outcome<Stand> => ({
    view: reportView(stand.history.slice(-daysShown), regionOf(stand).currency, () => adviceFor(stand)),
  }),
};
