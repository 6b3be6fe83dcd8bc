import type { Shortcut } from "../../core/view.ts";
import { say } from "../../core/words/say.ts";
import { type Text, t } from "../../core/words/text.ts";
import { idOf, type Viewer } from "./draw.ts";
import type { DoorJson } from "./protocol.ts";

const doors = {
  week: [t("first-week"), { command: "start" }],
  daily: [t("game-daily"), { command: "daily" }],
  town: [t("game-town"), { command: "play", options: { game: "town" } }],
  classic: [t("game-classic"), { command: "play", options: { game: "classic" } }],
  coffee: [t("game-coffee"), { command: "coffee" }],
  lesson: [t("topic-lesson"), { command: "lesson" }],
} satisfies Record<string, [Text, Shortcut]>;

export function doorsFor(viewer: Viewer): DoorJson[] {
  return (Object.keys(doors) as (keyof typeof doors)[]).flatMap((name) => {
    const [label, target] = doors[name];
    const id = idOf(viewer, target);
    const about = say(viewer.locale, t(`door-${name}`));
    return id ? [{ name, id, label: say(viewer.locale, label), about }] : [];
  });
}
