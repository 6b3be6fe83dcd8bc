import { type Command, gameCommand } from "../src/app/command.ts";
import { duel as game } from "../src/games/town/together/duel/game.ts";

export const duel: Command = gameCommand(game);
