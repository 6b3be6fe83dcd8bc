import type { Command } from "../src/app/command.ts";
import { settingsScreen } from "../src/app/screens/settings.ts";

export const settings: Command = { name: "settings", run: settingsScreen };
