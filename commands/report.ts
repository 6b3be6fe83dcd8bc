import { type Command, standCommand } from "../src/app/command.ts";

export const report: Command = standCommand("report");
