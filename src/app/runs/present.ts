import { allBadges } from "../../core/badges.ts";
import type { Context } from "../../core/game.ts";
import type { View } from "../../core/view.ts";
import { t } from "../../core/words/text.ts";
import type { Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";
import { type Attempt, originOf } from "./admit.ts";
import type { Played } from "./play.ts";
import type { RunRef } from "./reference.ts";
import type { Run } from "./run.ts";

/** What a move brought about besides its outcome. */
interface News {
  badges: string[];
  announcement: View | undefined;
}

function withBadges(view: View, earned: string[]): View {
  const badges = allBadges.filter((badge) => earned.includes(badge)).map((badge) => t(`badge-${badge}`));
  const [first, ...rest] = view.cards;
  if (!first || badges.length === 0) return view;
  const lines = [...first.lines, t("new-badges", { count: badges.length, badges })];
  return { ...view, cards: [{ ...first, lines }, ...rest] };
}

export function present<State>(
  turn: Turn,
  ref: RunRef<State>,
  run: Run<State>,
  attempt: Attempt<State>,
  { form, view, note, aside }: Played<State>,
  { badges, announcement }: News,
  context: Context,
): Reply {
  const origin = originOf(ref, run);
  if (form) return { kind: "form", locale: turn.locale, form, press: { verb: attempt.name, origin } };
  const shown = withBadges(view ?? ref.game.view(run.state, context, note), badges);
  const isQuestion = aside === true && shown.audience === "player";
  return { ...turn.screen(shown, attempt.origin !== undefined || isQuestion), origin, announcement };
}
