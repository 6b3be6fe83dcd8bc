import { type Command, standCommand } from "../src/app/command.ts";

export const sell: Command = standCommand("sell");
