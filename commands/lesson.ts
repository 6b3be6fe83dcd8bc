import { type Command, gameCommand } from "../src/app/command.ts";
import { lesson as game } from "../src/games/lesson/game.ts";

export const lesson: Command = gameCommand(game);
