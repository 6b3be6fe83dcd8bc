import type { Button, Menu, Row, View } from "../../../core/view.ts";
import { dotted, type Text, t, verbatim } from "../../../core/words/text.ts";
import { reportButton, standButtons } from "../../stand/buttons.ts";
import { levelOf, regionOf } from "../content.ts";
import { expectedCrowd } from "../rules/demand.ts";
import { openOffer } from "../rules/events.ts";
import {
  costToMake,
  hasMadeToday,
  makeable,
  pitchersToRepeat,
  pitchersWithinCash,
  stylesOf,
} from "../rules/making.ts";
import { type Prices, pricesOf } from "../rules/prices.ts";
import { isBroke } from "../rules/shop.ts";
import { cupsMade, held } from "../rules/stock.ts";
import type { Stand } from "../state.ts";
import { mixOf, money, styleName } from "../words.ts";
import { dashboard } from "./dashboard.ts";
import type { Frame } from "./frame.ts";

const plannedPitchers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 24, 28];

const mostSuggested = 7;

function nextStep(stand: Stand, prices: Prices): [verb: string, line: Text] {
  if (isBroke(stand)) {
    if (stand.rescued === 0) return ["rescue", t("next-rescue")];
    return stand.kind === "shared" ? ["sell", t("next-broke")] : ["close", t("next-close")];
  }
  const [cups, short] = [cupsMade(stand), cupsMade(stand) - held(stand, "cups")];
  if (short > 0 && prices.cups <= stand.cash) return ["buy", t("next-cups", { short })];
  if (hasMadeToday(stand)) return ["sell", t("next-sell", { cups: cups - Math.max(0, short) })];
  const pitchers = pitchersToRepeat(stand);
  if (pitchers > 0 && costToMake(stand, pitchers, prices) <= stand.cash) {
    return ["repeat", t("next-repeat", { pitchers })];
  }
  if (makeable(stand) > 0) {
    // On Impossible, no screen does the sum.
    return [
      "make",
      levelOf(stand).subtotals ? t("next-make", { pitchers: makeable(stand) }) : t("next-make-some"),
    ];
  }
  const likely = Math.ceil(expectedCrowd(stand) / 2 / regionOf(stand).cupsPerPitcher);
  const count = pitchersWithinCash(stand, Math.min(likely, mostSuggested), prices);
  if (count > 0) return ["buy", t("next-plan", { pitchers: t("amount-of-pitchers", { count }) })];
  return cups > 0 ? ["sell", t("next-sell", { cups })] : ["recipe", t("next-thinner-recipe")];
}

function leadButtons(stand: Stand, next: string, prices: Prices): Button[] {
  if (next === "rescue" || next === "close") {
    return [{ label: t(`button-${next}`), emoji: "🛟", target: { verb: next }, emphasis: "next" }];
  }
  const pitchers = pitchersToRepeat(stand);
  if (pitchers === 0) return [];
  const cost = levelOf(stand).subtotals
    ? money(stand, costToMake(stand, pitchers, prices))
    : t("amount-of-pitchers", { count: pitchers });
  return [
    {
      label: t("button-repeat", { cost }),
      emoji: "🔁",
      target: { verb: "repeat", once: true },
      emphasis: next === "repeat" ? "next" : undefined,
      disabled: next !== "repeat",
    },
  ];
}

function planMenu(stand: Stand, prices: Prices): Menu[] {
  const { subtotals } = levelOf(stand);
  const choices = plannedPitchers
    .map((pitchers) => ({ pitchers, cost: costToMake(stand, pitchers, prices) }))
    // Leaving out what is too dear would do the sum.
    .filter(({ cost }) => cost <= stand.cash || !subtotals)
    .map(({ pitchers, cost }) => {
      const label = t("preview-make", { pitchers, cups: pitchers * regionOf(stand).cupsPerPitcher });
      return subtotals
        ? { value: String(pitchers), label: dotted(label, money(stand, cost)) }
        : { value: String(pitchers), label: t("amount-of-pitchers", { count: pitchers }) };
    });
  return choices.length > 0
    ? [{ placeholder: t("menu-plan"), target: { verb: "plan", once: true }, choices }]
    : [];
}

function recipeMenu(stand: Stand): Menu[] {
  const { recipes } = regionOf(stand);
  const choices = stylesOf(stand).map((style) => ({
    value: style,
    label: styleName(stand, style),
    detail: verbatim(mixOf(stand, recipes[style]?.mix ?? stand.ownRecipe)),
    emoji: recipes[style]?.emoji ?? "📝",
    chosen: style === stand.style,
  }));
  return choices.length > 1 ? [{ placeholder: t("menu-recipe"), target: { verb: "style" }, choices }] : [];
}

function offerButtons(stand: Stand): Button[] {
  const offer = openOffer(stand);
  if (!offer) return [];
  const label =
    offer.cost > 0 ? t("button-offer-pay", { cost: money(stand, offer.cost) }) : t("button-offer-take");
  return [
    { label, emoji: "📰", target: { verb: "offer", arg: "yes" }, emphasis: "good" },
    { label: t("button-offer-decline"), target: { verb: "offer", arg: "no" } },
  ];
}

export function morningView(stand: Stand, frame: Frame, note: Text, clock: Text[] = []): View {
  const prices = pricesOf(stand);
  const [next, line] = nextStep(stand, prices);
  const moveButton: Button = { label: t("button-move"), emoji: "🗺️", target: { verb: "move" } };
  const rows: Row[] = [
    standButtons(next),
    [
      ...leadButtons(stand, next, prices),
      { label: t("button-shop"), emoji: "🛍️", target: { verb: "shop" } },
      ...(stand.kind === "shared" ? [] : [moveButton]),
      ...(stand.history.length > 0 ? [reportButton] : []),
      ...(frame.buttons ?? []),
    ],
    ...planMenu(stand, prices),
    ...recipeMenu(stand),
    offerButtons(stand),
  ];
  return { cards: [dashboard(stand, frame, [note, line, ...clock])], rows };
}
