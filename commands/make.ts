import { amounts, type Command } from "../src/app/command.ts";
import { act } from "../src/app/runs/move.ts";
import { suggestAmounts } from "../src/app/runs/suggest.ts";

export const make: Command = {
  name: "make",
  options: amounts("pitchers"),
  run: (visit, values) => act(visit, "make", values),
  suggest: (visit, field, values) => suggestAmounts(visit, "make", field, values),
};
