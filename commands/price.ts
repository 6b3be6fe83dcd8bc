import { type Command, standCommand } from "../src/app/command.ts";

export const price: Command = standCommand("price", ["amount"]);
