import type { Command } from "../src/app/command.ts";
import { move } from "../src/app/runs/move.ts";
import { gameFor, runDocument } from "../src/app/runs/run.ts";
import { Refusal } from "../src/core/refusal.ts";

export const coop: Command = {
  name: "coop",
  needsServer: true,
  options: [{ name: "partner", person: true }],
  async run(visit) {
    const { id, person, mentioned } = visit.input;
    if (!mentioned || mentioned.bot || mentioned.id === person.id) throw new Refusal("coop-needs-partner");
    // At a co-op stand that is still open, an invitation is to that stand.
    const { active } = visit.player;
    const run = active.startsWith("coop:") && (await visit.read(runDocument(active)));
    const runId = run && gameFor(active).underWay(run.state) ? active : `coop:${id}`;
    return move(visit, runId, { verb: "invite", values: { id: mentioned.id, name: mentioned.name } });
  },
};
