import { look, type Outcome } from "../../../core/game.ts";
import type { Button, Card, Values, View } from "../../../core/view.ts";
import { t } from "../../../core/words/text.ts";
import { myStandButton } from "../../stand/buttons.ts";

export const leaveButton: Button = { label: t("button-leave"), target: { verb: "leave" } };

/** What follows a player's leaving. Each is also the answer that its warning's button gives. */
const warnings = {
  yes: t("leave-question"),
  forfeit: t("leave-question-forfeit"),
  erase: t("leave-question-erase"),
};

type Consequence = keyof typeof warnings;

export function consequenceAmong(players: number): Consequence {
  return players > 1 ? "yes" : "erase";
}

/** Asks again if the others have left since, and the warning that was answered is no longer true. */
export function questionBeforeLeaving(consequence: Consequence, { arg }: Values): Outcome<never> | undefined {
  if (arg === consequence || (arg && consequence === "yes")) return undefined;
  const buttons: Button[] = [
    { ...leaveButton, target: { verb: "leave", arg: consequence }, emphasis: "danger" },
    { label: t("button-stay"), target: { verb: look } },
  ];
  const card: Card = { tone: "bad", title: t("leave-title"), lines: [warnings[consequence]] };
  return { view: { audience: "player", cards: [card], rows: [buttons] }, aside: true };
}

export const leftView: View = {
  audience: "player",
  cards: [{ tone: "info", title: t("left-title"), lines: [t("left")] }],
  rows: [[myStandButton]],
};
