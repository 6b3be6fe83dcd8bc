import { type Command, gameCommand } from "../src/app/command.ts";
import { event as game } from "../src/games/town/event/game.ts";

export const event: Command = { ...gameCommand(game), needsServer: true };
