import { type Command, gameCommand } from "../src/app/command.ts";
import { street as game } from "../src/games/town/together/street/game.ts";

export const street: Command = gameCommand(game);
