import type { Command } from "../src/app/command.ts";
import { move } from "../src/app/runs/move.ts";

export const coffee: Command = {
  name: "coffee",
  run: (visit) => move(visit, `coffee:${visit.input.person.id}`, { verb: "show" }),
};
