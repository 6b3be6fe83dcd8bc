import { type Command, standCommand } from "../src/app/command.ts";

export const recipe: Command = standCommand("recipe", [
  "lemons",
  "sugar",
  "water",
  "ice",
  "strawberries",
  "name",
]);
