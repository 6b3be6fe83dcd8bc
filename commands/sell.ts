import type { Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";

export const sell: Command = {
  name: "sell",
  run: (visit) => act(visit, "sell"),
};
