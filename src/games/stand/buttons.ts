import { look, type Person } from "../../core/game.ts";
import type { Button } from "../../core/view.ts";
import { type Text, t } from "../../core/words/text.ts";

const emojis = [
  ["buy", "🛒"],
  ["recipe", "📝"],
  ["price", "🏷️"],
  ["make", "🥤"],
  ["sell", "🔔"],
] as const;

/** The five buttons of every stand, with the one to press next lit. */
export function standButtons(next: string): Button[] {
  return emojis.map(([verb, emoji]) => ({
    label: t(`button-${verb}`),
    emoji,
    target: { verb },
    emphasis: verb === next ? "next" : undefined,
  }));
}

export const backButton: Button = { label: t("button-back"), target: { verb: look }, emphasis: "next" };

export const sellAnywayButton: Button = {
  label: t("button-sell-anyway"),
  target: { verb: "sell", arg: "anyway" },
  emphasis: "danger",
};

export const reportButton: Button = { label: t("button-report"), emoji: "📈", target: { verb: "report" } };

export function ownerLine({ name, standName }: Person): Text {
  return standName ? t("stand-named", { standName, name }) : t("stand-of", { name });
}

export const myStandButton: Button = {
  label: t("button-my-stand"),
  emoji: "🍋",
  target: { command: "stand" },
  emphasis: "next",
};
