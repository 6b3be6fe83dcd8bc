import type { Command } from "../src/app/command.ts";
import { lookAt } from "../src/app/runs/entering.ts";

export const stand: Command = { name: "stand", run: (turn) => lookAt(turn, turn.activeRun) };
