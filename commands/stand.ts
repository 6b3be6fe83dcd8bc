import type { Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";

export const stand: Command = {
  name: "stand",
  run: (visit) => act(visit, "show"),
};
