import type { Command } from "../src/app/command.ts";
import { move } from "../src/app/runs/move.ts";
import { runDocument } from "../src/app/runs/run.ts";
import { isSeated } from "../src/app/runs/seating.ts";
import { resume } from "../src/app/stands.ts";

export const street: Command = {
  name: "street",
  needsServer: true,
  async run(visit, { post }) {
    const runId = `street:${visit.input.server}`;
    const run = await visit.read(runDocument(runId));
    const hasStand = run && isSeated(runId, run.state, visit.input.person.id);
    return hasStand && !post
      ? resume(visit, runId)
      : move(visit, runId, { verb: "standings", values: post ? { post } : {} });
  },
};
