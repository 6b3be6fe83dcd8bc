import type { Command } from "../src/app/command.ts";
import { buy } from "./buy.ts";
import { coffee } from "./coffee.ts";
import { coop } from "./coop.ts";
import { daily } from "./daily.ts";
import { data } from "./data.ts";
import { duel } from "./duel.ts";
import { event } from "./event.ts";
import { help } from "./help.ts";
import { lesson } from "./lesson.ts";
import { make } from "./make.ts";
import { play } from "./play.ts";
import { price } from "./price.ts";
import { profile } from "./profile.ts";
import { recipe } from "./recipe.ts";
import { report } from "./report.ts";
import { sell } from "./sell.ts";
import { server } from "./server.ts";
import { settings } from "./settings.ts";
import { stand } from "./stand.ts";
import { start } from "./start.ts";
import { street } from "./street.ts";
import { top } from "./top.ts";

export const commands: Command[] = [
  buy,
  recipe,
  price,
  make,
  sell,
  stand,
  report,
  help,
  start,
  daily,
  event,
  play,
  coffee,
  duel,
  street,
  coop,
  top,
  profile,
  lesson,
  settings,
  server,
  data,
];
