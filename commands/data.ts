import type { Command } from "../src/app/command.ts";
import { askToDelete, deleteData, exportData } from "../src/app/screens/data.ts";

export const data: Command = {
  name: "data",
  subcommands: ["export", "delete"],
  async run(visit, { subcommand, confirm }) {
    if (confirm) return deleteData(visit, Number(confirm));
    return subcommand === "delete" ? askToDelete(visit) : exportData(visit);
  },
};
