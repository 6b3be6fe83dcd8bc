import type { Command } from "../src/app/command.ts";
import { move } from "../src/app/moves.ts";
import { gameFor, runDocument } from "../src/app/runs.ts";
import { latestDuel } from "../src/app/seating.ts";
import { resume } from "../src/app/stands.ts";

/** Everyone who presses Rematch comes to the same lobby. */
function rematchOf(runId: string): string {
  const [first, round = "1"] = runId.replace("duel:", "").split("_");
  return `duel:${first}_${Number(round) + 1}`;
}

export const duel: Command = {
  name: "duel",
  needsServer: true,
  async run(visit, { after }) {
    if (after) return move(visit, rematchOf(after), { verb: "join" });
    const latest = latestDuel(visit.player);
    const run = latest && (await visit.read(runDocument(latest)));
    if (run && gameFor(latest).underWay(run.state)) return resume(visit, latest);
    return move(visit, `duel:${visit.input.id}`, { verb: "join" });
  },
};
