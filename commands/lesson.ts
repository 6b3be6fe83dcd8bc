import type { Command } from "../src/app/command.ts";
import { openLesson } from "../src/app/lessons.ts";

export const lesson: Command = { name: "lesson", run: openLesson };
