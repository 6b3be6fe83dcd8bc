import { amounts, type Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";
import { suggestAmounts } from "../src/app/runs/suggest.ts";

export const price: Command = {
  name: "price",
  options: amounts("amount"),
  run: (visit, values) => act(visit, "price", values),
  suggest: (visit, field, values) => suggestAmounts(visit, "price", field, values),
};
