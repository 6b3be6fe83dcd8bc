import type { Outcome, Verb } from "../../../core/game.ts";
import { type Text, t } from "../../../core/words/text.ts";
import { reportView, stockAdvice } from "../../stand/report.ts";
import { regionOf } from "../content.ts";
import { hadNoCups, ranOutOfCups, seemedDear, wasDisliked } from "../rules/remarks.ts";
import type { Sale, Stand } from "../state.ts";
import { fixText } from "../views/customers.ts";

const daysShown = 14;
const daysAveraged = 5;

/** Of the faults that were bad enough to name, the one that lost the most customers. */
function mainFaultOf(stand: Stand, sale: Sale): Text | undefined {
  const { came, soldOut, disliked, tooDear } = sale;
  if (sale.pitchers === 0) return undefined;
  if (hadNoCups(sale)) return t("advice-cups");
  const fix = fixText(stand, sale);
  const faults: [lost: number, advice: Text][] = [];
  if (ranOutOfCups(sale)) faults.push([soldOut, t("advice-cups")]);
  if (fix && wasDisliked(sale)) faults.push([disliked, t("advice-taste", { count: disliked, fix })]);
  if (tooDear > 0.6 * came) faults.push([tooDear, t("advice-too-dear", { count: tooDear, came })]);
  return faults.sort(([one], [other]) => other - one)[0]?.[1];
}

function adviceFor(stand: Stand): Text {
  const { sale, history } = stand;
  const couldChargeMore = sale !== undefined && !seemedDear(sale);
  return (
    (sale && mainFaultOf(stand, sale)) ??
    stockAdvice(history.slice(-daysAveraged), regionOf(stand).cupsPerPitcher, couldChargeMore)
  );
}

export const report: Verb<Stand> = {
  play: (stand: Stand): Outcome<Stand> => ({
    view: reportView(stand.history.slice(-daysShown), regionOf(stand).currency, () => adviceFor(stand)),
  }),
};
