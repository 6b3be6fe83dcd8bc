import { type Command, gameCommand } from "../src/app/command.ts";
import { coop as game } from "../src/games/town/together/coop/game.ts";

export const coop: Command = gameCommand(game);
