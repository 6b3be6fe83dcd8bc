import type { Command } from "../src/app/command.ts";
import { resume, standsMenu, startStand } from "../src/app/stands.ts";
import { openStand } from "../src/games/classic/state.ts";

export const play: Command = {
  name: "play",
  options: [{ name: "game", choices: ["classic"] }],
  run(visit, values) {
    if (!values.game) return standsMenu(visit);
    const runId = `${values.game}:${visit.input.person.id}`;
    if (!values.end) return resume(visit, runId);
    return startStand(visit, runId, openStand(visit.context.newSeed()), values);
  },
};
