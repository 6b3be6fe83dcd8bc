import type { Outcome, Verb } from "../../../core/game.ts";
import type { Values } from "../../../core/view.ts";
import { t } from "../../../core/words/text.ts";
import { answerOrder, orderOffered } from "../rules/orders.ts";
import { takePerk } from "../rules/perks.ts";
import type { Stand } from "../state.ts";
import { perkLine } from "../views/effects.ts";

export const perk: Verb<Stand> = {
  play: (stand: Stand, { arg = "" }: Values): Outcome<Stand> => ({
    state: takePerk(stand, arg),
    note: t("perk-taken", { perk: perkLine(stand, arg) }),
  }),
};

export const order: Verb<Stand> = {
  play(stand: Stand, { arg }: Values): Outcome<Stand> {
    if (!orderOffered(stand)) return {};
    return {
      state: answerOrder(stand, arg === "yes"),
      note: t(arg === "yes" ? "order-taken" : "order-left"),
    };
  },
};
