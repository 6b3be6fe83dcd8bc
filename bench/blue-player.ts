import { type Context, look } from "../src/core/game.ts";
import type { Button } from "../src/core/view.ts";
import { firstWeek, town } from "../src/games/town/game.ts";
import type { Stand } from "../src/games/town/state.ts";

const mostPresses = 200;

/** Plays the first week by pressing the one blue button on each screen. */
export function followBlue(seed: string): { stand: Stand; presses: number } {
  const player = { id: "1", name: "Ada" };
  const context: Context = {
    ...{ run: "town:1", owner: "1", startId: "a", player, locale: "en-US" },
    ...{ now: 0, waited: 0, startedAt: 0, newSeed: () => seed },
  };
  let stand = town.start(context, firstWeek);
  let view = town.view(stand, context);
  let presses = 0;
  for (; stand.phase !== "over" && presses < mostPresses; presses++) {
    const blue = view.rows
      .flat()
      .filter((control): control is Button => "emphasis" in control && control.emphasis === "next");
    const target = blue[0]?.target;
    if (blue.length !== 1 || !target || !("verb" in target))
      throw new Error(`Day ${stand.day} of ${seed} has no one blue move`);
    const outcome =
      target.verb === look
        ? {}
        : town.verbs[target.verb]?.play(stand, target.arg ? { arg: target.arg } : {}, context);
    stand = outcome?.state ?? stand;
    view = outcome?.view ?? town.view(stand, context, outcome?.note);
  }
  return { stand, presses };
}
