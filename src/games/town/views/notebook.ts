import type { Button, Field, View } from "../../../core/view.ts";
import { contentText, dotted, type Text, t } from "../../../core/words/text.ts";
import { backButton } from "../../stand/buttons.ts";
import { regionOf } from "../content.ts";
import { ingredients } from "../content-schemas.ts";
import { canIceFollowForecast } from "../rules/recipes.ts";
import { ownStyle, type Page, type Stand } from "../state.ts";
import { styleName } from "../words.ts";
import { fixText } from "./customers.ts";
import { perkLine } from "./effects.ts";

export function iceButton({ iceFollowsForecast }: Stand): Button {
  return {
    label: t(iceFollowsForecast ? "button-ice-by-hand" : "button-ice-by-forecast"),
    emoji: "🧊",
    target: { verb: "autoIce", arg: iceFollowsForecast ? "off" : "on" },
  };
}

function pageField(stand: Stand, { day, place, weather, style, mix, complaint }: Page): Field {
  const { supplies } = regionOf(stand);
  const amounts = ingredients
    .filter((name) => mix[name] > 0)
    .map((name) =>
      t("with-emoji", { emoji: name === "water" ? "💧" : supplies[name].emoji, text: mix[name] }),
    );
  const tried = dotted(...(style === ownStyle ? [] : [styleName(stand, style)]), ...amounts);
  return {
    name: dotted(
      t("notebook-day", { day: String(day) }),
      contentText(`place-${place}`),
      t(`weather-${weather}`),
    ),
    value: complaint
      ? t("notebook-faulted", { tried, fault: t(`reason-${complaint}`) })
      : t("notebook-liked", { tried }),
    wide: true,
  };
}

function verdict(stand: Stand, tasted: Page): Text {
  return t("taste-verdict", { words: fixText(stand, tasted) ?? t("taste-just-right") });
}

/** `tasted` is the test that has just been made. */
export function notebookView(stand: Stand, tasted?: Page): View {
  const perks = (stand.perks ?? []).slice(-5).map((id) => perkLine(stand, id));
  const fields = [
    ...(stand.notebook ?? []).toReversed().map((page) => pageField(stand, page)),
    ...(perks.length > 0 ? [{ name: t("field-your-perks"), value: perks, wide: true }] : []),
  ];
  const recipeButton: Button = { label: t("button-recipe"), emoji: "📝", target: { verb: "recipe" } };
  return {
    cards: [
      {
        tone: "info",
        title: t("notebook-title"),
        lines: [tasted ? verdict(stand, tasted) : t("taste-used")],
        fields,
      },
    ],
    rows: [[backButton, recipeButton, ...(canIceFollowForecast(stand) ? [iceButton(stand)] : [])]],
  };
}
