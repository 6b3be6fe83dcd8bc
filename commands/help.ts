import type { Command } from "../src/app/command.ts";
import { gameFor } from "../src/app/runs/run.ts";
import { helpView } from "../src/app/screens/help.ts";

export const help: Command = {
  name: "help",
  run: async (visit, { topic }) => visit.privately(helpView(topic ?? gameFor(visit.player.active).id)),
};
