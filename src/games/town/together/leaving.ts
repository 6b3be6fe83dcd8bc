import { look, type Outcome } from "../../../core/game.ts";
import type { Button, View } from "../../../core/view.ts";
import { t } from "../../../core/words/text.ts";
import { myStandButton } from "../../stand/buttons.ts";

export const leaveButton: Button = { label: t("button-leave"), target: { verb: "leave" } };

const leaveQuestion: View = {
  audience: "player",
  cards: [{ tone: "bad", title: t("leave-title"), lines: [t("leave-question")] }],
  rows: [
    [
      { ...leaveButton, target: { verb: "leave", arg: "yes" }, emphasis: "danger" },
      { label: t("button-stay"), target: { verb: look } },
    ],
  ],
};

export const askToLeave: Outcome<never> = { view: leaveQuestion, aside: true };

export const leftView: View = {
  audience: "player",
  cards: [{ tone: "info", title: t("left-title"), lines: [t("left")] }],
  rows: [[myStandButton]],
};
