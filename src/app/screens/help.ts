import { inRows } from "../../core/rows.ts";
import type { Card, View } from "../../core/view.ts";
import type { After } from "../../core/words/messages.ts";
import { t } from "../../core/words/text.ts";
import { myStandButton } from "../../games/stand/buttons.ts";
import { games } from "../games.ts";

const topics = new Map<string, Card>([
  ...games.map((game): [string, Card] => [game.id, game.help]),
  ["amounts", { tone: "info", title: t("topic-amounts"), lines: [t("amounts-help")] }],
]);

export function helpView(topic: string): View {
  const buttons = [...topics.keys()].map((name) => ({
    label: t(`topic-${name as After<"topic-">}`),
    target: { command: "help", options: { topic: name } },
    disabled: name === topic,
  }));
  const card = topics.get(topic) ?? (topics.get("classic") as Card);
  return {
    cards: [{ ...card, footer: t("help-footer") }],
    rows: [[myStandButton], ...inRows(buttons)],
  };
}
