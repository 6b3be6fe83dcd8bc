import type { Upgrade } from "../../core/format.ts";
import type { Lesson } from "./state.ts";

/** A seed of format 1 made other questions, which are gone. Whenever the questions change, add this again. */
const outdate = (lesson: Lesson): Lesson => ({ ...lesson, round: { ...lesson.round, outdated: true } });

export const lessonUpgrades: Upgrade[] = [outdate];
