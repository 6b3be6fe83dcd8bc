import { badgesAmong } from "../../../../core/badges.ts";
import type { Context, Game, Outcome, RecentDays, Results } from "../../../../core/game.ts";
import { Refusal } from "../../../../core/refusal.ts";
import type { Values, View } from "../../../../core/view.ts";
import { type Text, t } from "../../../../core/words/text.ts";
import { numbers } from "../../content.ts";
import { hasSold, recentDaysOf } from "../../results.ts";
import { leaveQuestion, leftView } from "../leaving.ts";
import { planningVerbs } from "../market/planning.ts";
import { seatOf } from "../market/seats.ts";
import { begin, type Duel, duelSchema, join, leave, moveOn, openLobby, playersIn } from "./rules.ts";
import { duelView, standingsView } from "./views.ts";

const planning = planningVerbs<Duel>({
  check({ phase }: Duel): void {
    if (phase !== "playing") throw new Refusal(phase === "lobby" ? "duel-not-begun" : "duel-is-over");
  },
  afterSealing: (state: Duel, { now }: Context): Duel => moveOn(state, now),
});

export const duel: Game<Duel> = {
  id: "duel",
  name: t("game-duel"),
  schema: duelSchema,
  start: ({ newSeed, now }: Context): Duel => openLobby(newSeed(), now),
  moment: ({ phase, day }: Duel): string => `${phase[0]}${day}`,
  catchUp: (state: Duel, { now }: Context): Duel => moveOn(state, now),
  view: duelView,
  summary: ({ day, seats }: Duel): Text => t("market-summary", { day, stands: seats.length }),
  underWay: ({ phase }: Duel): boolean => phase !== "over",
  help: {
    tone: "info",
    title: t("duel-help-title"),
    lines: [
      t("market-help"),
      t("duel-help", { days: numbers.duel.days, mostPlayers: numbers.duel.mostPlayers }),
    ],
  },
  results({ winners, seats }: Duel, id: string): Results {
    const hasTraded = hasSold(seatOf(seats, id)?.stand);
    return { badges: badgesAmong({ duelist: hasTraded && winners.includes(id), "first-sale": hasTraded }) };
  },
  recentDays: ({ seats }: Duel, id: string): RecentDays | undefined => recentDaysOf(seatOf(seats, id)?.stand),
  company: {
    dropsLateMoves: true,
    players: playersIn,
    without: leave,
    shareOf: ({ seats, phase, day }: Duel, id: string): unknown => ({ phase, day, ...seatOf(seats, id) }),
    announcement(before: Duel, after: Duel, context: Context): View | undefined {
      const hasResolved = before.phase === "playing" && (after.phase === "over" || after.day > before.day);
      return hasResolved ? standingsView(after, context) : undefined;
    },
  },
  verbs: {
    ...planning,
    join: {
      open: true,
      play: (state: Duel, _values: Values, { player }: Context): Outcome<Duel> => ({
        state: join(state, player),
      }),
    },
    start: {
      play(state: Duel, _values: Values, context: Context): Outcome<Duel> {
        const begun = begin(state, context.player.id, context.now);
        return { state: begun, view: standingsView(begun, context) };
      },
    },
    standings: {
      open: true,
      play: (state: Duel, _values: Values, context: Context): Outcome<Duel> => ({
        view: standingsView(state, context),
      }),
    },
    leave: {
      play(state: Duel, { arg }: Values, { player, now }: Context): Outcome<Duel> {
        if (state.phase === "lobby") return { state: leave(state, player.id) };
        if (arg !== "yes") return { view: leaveQuestion };
        const rest = leave(state, player.id);
        return { state: playersIn(rest).length > 0 ? moveOn(rest, now) : rest, view: leftView };
      },
    },
  },
};
