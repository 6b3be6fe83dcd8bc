import type { Outcome, Verb } from "../../../core/game.ts";
import type { Values } from "../../../core/view.ts";
import { t } from "../../../core/words/text.ts";
import { setIceToFollow } from "../rules/recipes.ts";
import * as rules from "../rules/tasting.ts";
import type { Stand } from "../state.ts";
import { notebookView } from "../views/notebook.ts";
import { amountOf } from "../words.ts";

/** Once the day's test is used, it only opens the notebook. */
export const taste: Verb<Stand> = {
  play(stand: Stand): Outcome<Stand> {
    if (!rules.canTaste(stand)) return { view: notebookView(stand) };
    const state = rules.taste(stand);
    return { state, view: notebookView(state, rules.tasteOf(stand)) };
  },
};

export const autoIce: Verb<Stand> = {
  play(stand: Stand, { arg }: Values): Outcome<Stand> {
    const state = setIceToFollow(stand, arg === "on");
    return {
      state,
      note: t(arg === "on" ? "ice-follows" : "ice-stays", { ice: amountOf(state, "ice", state.recipe.ice) }),
    };
  },
};
