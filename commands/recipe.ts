import { amounts, type Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";
import { suggestAmounts } from "../src/app/runs/suggest.ts";

export const recipe: Command = {
  name: "recipe",
  options: amounts("lemons", "sugar", "water", "ice", "strawberries", "name"),
  run: (visit, values) => act(visit, "recipe", values),
  suggest: (visit, field, values) => suggestAmounts(visit, "recipe", field, values),
};
