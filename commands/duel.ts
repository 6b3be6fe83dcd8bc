import type { Command } from "../src/app/command.ts";
import { move } from "../src/app/runs/move.ts";
import { runDocument } from "../src/app/runs/run.ts";
import { isDuel } from "../src/app/runs/seating.ts";
import { resume } from "../src/app/stands.ts";
import type { Visit } from "../src/app/turn.ts";
import type { Duel } from "../src/games/town/together/duel/rules.ts";
import { timeOf } from "../src/util/snowflake.ts";

/** Everyone who presses Rematch comes to the same lobby. */
function rematchOf(runId: string): string {
  const [first, round = "1"] = runId.replace("duel:", "").split("_");
  return `duel:${first}_${Number(round) + 1}`;
}

/** The one in play, or else a lobby that is still gathering. */
async function currentDuel(visit: Visit): Promise<string | undefined> {
  const duels = await Promise.all(
    visit.player.shared
      .filter(isDuel)
      .map(async (id) => ({ id, ...((await visit.read(runDocument(id)))?.state as Duel | undefined) })),
  );
  const now = timeOf(visit.input.id);
  return (
    duels.findLast(({ phase }) => phase === "playing") ??
    duels.findLast(({ phase, deadline = 0 }) => phase === "lobby" && now < deadline)
  )?.id;
}

export const duel: Command = {
  name: "duel",
  needsServer: true,
  async run(visit, { after }) {
    if (after) return move(visit, rematchOf(after), { verb: "join" });
    const current = await currentDuel(visit);
    return current ? resume(visit, current) : move(visit, `duel:${visit.input.id}`, { verb: "join" });
  },
};
