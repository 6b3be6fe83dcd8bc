import { type Command, gameCommand } from "../src/app/command.ts";
import { daily as game } from "../src/games/town/daily/game.ts";

export const daily: Command = gameCommand(game);
