import type { Command } from "../src/app/command.ts";
import { soloStands } from "../src/app/games.ts";
import { switchStand } from "../src/app/screens/stands-menu.ts";

export const play: Command = {
  name: "play",
  options: [
    { name: "game", choices: soloStands.map(({ id, name }) => ({ value: id, label: name })) },
    ...soloStands.flatMap(({ options }) => options ?? []),
  ],
  run: switchStand,
};
