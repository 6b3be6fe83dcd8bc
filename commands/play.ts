import type { Command } from "../src/app/command.ts";
import { runDocument } from "../src/app/runs/run.ts";
import { standsMenu } from "../src/app/screens/stands-menu.ts";
import { resume, startStand } from "../src/app/stands.ts";
import { Refusal } from "../src/core/refusal.ts";
import { contentText, t } from "../src/core/words/text.ts";
import { openStand as openClassic } from "../src/games/classic/state.ts";
import { regions } from "../src/games/town/content.ts";
import { difficulties } from "../src/games/town/content-schemas.ts";
import { openStand as openTown, type Stand } from "../src/games/town/state.ts";
import { fitsOptions, lengths, optionsOf, termsFrom, townOptions } from "../src/games/town/terms.ts";

export const play: Command = {
  name: "play",
  options: [
    {
      name: "game",
      choices: (["classic", "town"] as const).map((value) => ({ value, label: t(`game-${value}`) })),
    },
    {
      name: "difficulty",
      choices: difficulties.map((value) => ({ value, label: t(`difficulty-${value}`) })),
    },
    { name: "days", choices: lengths.map((value) => ({ value, label: t(`days-${value}`) })) },
    {
      name: "region",
      choices: Object.keys(regions).map((value) => ({ value, label: contentText(`region-${value}`) })),
    },
    { name: "seed" },
  ],
  async run(visit, values) {
    const shared = values.run ?? values.choice;
    if (shared) return resume(visit, shared);
    const options = townOptions(values);
    const [townOption] = Object.keys(options);
    const { game = townOption && "town", end } = values;
    if (!game) return standsMenu(visit);
    const runId = `${game}:${visit.input.person.id}`;
    const seed = visit.contextIn(runId).newSeed();
    if (game === "classic") {
      if (townOption) throw new Refusal("classic-has-no-options");
      return end ? startStand(visit, runId, openClassic(seed), { game }, end) : resume(visit, runId);
    }
    const saved = (await visit.read(runDocument(runId)))?.state as Stand | undefined;
    if (saved && !end && fitsOptions(saved, options)) return resume(visit, runId);
    const wanted = saved && end && !townOption ? optionsOf(saved) : options;
    return startStand(visit, runId, openTown(termsFrom(wanted, seed)), { game, ...options }, end);
  },
};
