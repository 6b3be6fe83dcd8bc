import { type Command, gameCommand } from "../src/app/command.ts";
import { coffee as game } from "../src/games/coffee/game.ts";

export const coffee: Command = gameCommand(game);
