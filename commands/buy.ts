import { type Command, standCommand } from "../src/app/command.ts";

export const buy: Command = standCommand("buy", ["lemons", "sugar", "cups", "ice", "strawberries"]);
