import type { Command } from "../src/app/command.ts";
import { buy } from "./buy.ts";
import { coffee } from "./coffee.ts";
import { help } from "./help.ts";
import { make } from "./make.ts";
import { play } from "./play.ts";
import { price } from "./price.ts";
import { recipe } from "./recipe.ts";
import { report } from "./report.ts";
import { sell } from "./sell.ts";
import { stand } from "./stand.ts";

export const commands: Command[] = [buy, recipe, price, make, sell, stand, report, help, play, coffee];
