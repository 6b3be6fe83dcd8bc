import { amounts, type Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";
import { suggestAmounts } from "../src/app/runs/suggest.ts";

export const buy: Command = {
  name: "buy",
  options: amounts("lemons", "sugar", "cups", "ice", "strawberries"),
  run: (visit, values) => act(visit, "buy", values),
  suggest: (visit, field, values) => suggestAmounts(visit, "buy", field, values),
};
