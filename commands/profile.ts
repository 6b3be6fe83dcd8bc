import type { Command } from "../src/app/command.ts";
import { badgesView, profileView } from "../src/app/screens/profile.ts";

export const profile: Command = {
  name: "profile",
  run: async (visit, { show }) =>
    show ? visit.privately(badgesView(visit)) : visit.screen(await profileView(visit)),
};
