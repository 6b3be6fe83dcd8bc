import { type Command, standCommand } from "../src/app/command.ts";

export const make: Command = standCommand("make", ["pitchers"]);
