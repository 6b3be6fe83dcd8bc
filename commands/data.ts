import type { Command } from "../src/app/command.ts";
import { dataScreen } from "../src/app/screens/data.ts";

export const data: Command = { name: "data", subcommands: ["export", "delete"], run: dataScreen };
