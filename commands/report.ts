import type { Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";

export const report: Command = {
  name: "report",
  run: (visit) => act(visit, "report"),
};
