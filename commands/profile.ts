import type { Command } from "../src/app/command.ts";
import { profileScreen } from "../src/app/screens/profile.ts";

export const profile: Command = { name: "profile", run: profileScreen };
