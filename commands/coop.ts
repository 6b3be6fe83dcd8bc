import type { Command } from "../src/app/command.ts";
import { move } from "../src/app/moves.ts";
import { Refusal } from "../src/core/refusal.ts";

export const coop: Command = {
  name: "coop",
  needsServer: true,
  options: [{ name: "partner", person: true }],
  run(visit) {
    const { id, person, mentioned } = visit.input;
    if (!mentioned || mentioned.bot || mentioned.id === person.id) throw new Refusal("coop-needs-partner");
    // At a co-op stand, an invitation is to that stand.
    const { active } = visit.player;
    const runId = active.startsWith("coop:") ? active : `coop:${id}`;
    return move(visit, runId, { verb: "invite", values: { id: mentioned.id, name: mentioned.name } });
  },
};
