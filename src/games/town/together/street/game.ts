import { badgesAmong } from "../../../../core/badges.ts";
import type { Arrival, Context, Game, Outcome, RecentDays } from "../../../../core/game.ts";
import type { Results } from "../../../../core/results.ts";
import type { Button, Values, View } from "../../../../core/view.ts";
import type { PlainKey } from "../../../../core/words/messages.ts";
import { type Arg, type Text, t } from "../../../../core/words/text.ts";
import { myStandButton } from "../../../stand/buttons.ts";
import { defaultRegion, numbers } from "../../content.ts";
import { hasSold, recentDaysOf } from "../../results.ts";
import { money } from "../../words.ts";
import { consequenceAmong, leaveButton, leftView, questionBeforeLeaving } from "../leaving.ts";
import { planningVerbs, planningView, standingsButton } from "../market/planning.ts";
import { recapDay } from "../market/recap.ts";
import { nameOfSeat, type Seat, seatOf, visibleSeat } from "../market/seats.ts";
import { standingsCard, standsOnAPage } from "../market/standings.ts";
import * as rules from "./rules.ts";

type Street = rules.Street;

const championsNamed = 5;

function clockLines(street: Street): Text[] {
  const { champions, seats } = street;
  const names = seats
    .filter(({ id }) => champions?.ids.includes(id))
    .slice(0, championsNamed)
    .map(nameOfSeat);
  const score = money({ region: defaultRegion }, champions?.score ?? 0);
  return [
    t("street-clock", { dawn: { time: rules.nextDawn(street) } }),
    ...(champions && names.length > 0
      ? [t("street-champion", { season: champions.season, names, score })]
      : []),
  ];
}

function standingsView(street: Street, wantedPage = 0): View {
  const seats = rules.trading(street);
  const lastPage = Math.max(0, Math.ceil(seats.length / standsOnAPage) - 1);
  const page = Math.min(lastPage, Math.max(0, wantedPage));
  const title = t("street-title", {
    season: rules.seasonOf(street),
    day: String(rules.dayOf(street)),
    days: String(numbers.street.days),
  });
  const lines = [...clockLines(street), t(seats.length > 0 ? "street-invitation" : "street-empty")];
  const turnTo = (to: number, key: PlainKey): Button => ({
    label: t(key),
    target: { verb: "standings", arg: String(to) },
    disabled: to < 0 || to > lastPage,
  });
  return {
    cards: [standingsCard({ seats, verdict: street.verdict }, title, lines, page)],
    rows: [
      [
        { label: t("button-join"), target: { verb: "join" }, emphasis: "good" },
        { ...myStandButton, target: { command: "play", options: { run: `street:${street.server}` } } },
        { ...turnTo(page, "button-refresh"), emoji: "🔄" },
        { label: t("button-post"), emoji: "📣", target: { command: "street", options: { post: "yes" } } },
      ],
      lastPage > 0 ? [turnTo(page - 1, "button-previous"), turnTo(page + 1, "button-next")] : [],
    ],
  };
}

function view(state: Street, context: Context, note?: Text): View {
  const seat = seatOf(state.seats, context.player.id);
  if (!seat) return standingsView(state);
  const { stand, lastSeason } = seat;
  const isFresh = stand.history.length === 0;
  const finish =
    isFresh && lastSeason
      ? t("street-your-season", { ...lastSeason, score: money(stand, lastSeason.score) })
      : undefined;
  const buttons = isFresh ? [standingsButton, leaveButton] : [standingsButton];
  const setting = {
    name: t("game-street"),
    clock: clockLines(state),
    buttons,
    stands: rules.trading(state).length,
  };
  return planningView(seat, setting, context, note ?? finish);
}

export const street: Game<Street> = {
  id: "street",
  name: t("game-street"),
  schema: rules.streetSchema,
  start: ({ newSeed, owner, now }: Context): Street => rules.openStreet(newSeed(), owner, now),
  enter(state: Street, { post }: Values, { player }: Context): Outcome<Street> {
    if (seatOf(state.seats, player.id) && !post) return {};
    return { view: { ...standingsView(state), audience: post ? "everyone" : undefined }, aside: true };
  },
  isStand: true,
  stage: ({ elapsed }: Street): string => String(elapsed),
  catchUp: (state: Street, { now }: Context): Street => rules.passDays(state, now),
  view,
  summary: (state: Street): Text =>
    t("market-summary", { day: rules.dayOf(state), stands: rules.trading(state).length }),
  underWay: (): boolean => true,
  topic: t("topic-street"),
  help: {
    tone: "info",
    title: t("street-help-title"),
    lines: [t("market-help"), t("street-help", numbers.street), t("market-ranking")],
  },
  results({ seats, server, verdict }: Street, id: string): Results {
    const { bestSeason = 0, titles = 0, stand } = seatOf(seats, id) ?? {};
    const wonTheDay = verdict?.id === id && !["alone", "even"].includes(verdict.reason);
    const badges = badgesAmong({
      "first-sale": hasSold(stand),
      champion: titles > 0,
      "talk-of-the-street": wonTheDay,
    });
    return { server, scores: { street: bestSeason }, badges };
  },
  recentDays: ({ seats }: Street, id: string): RecentDays | undefined =>
    recentDaysOf(seatOf(seats, id)?.stand),
  visibleTo: visibleSeat,
  contests: [
    {
      id: "street",
      name: t("contest-street"),
      command: "/street",
      show: (score: number): Arg => money({ region: defaultRegion }, score),
    },
  ],
  multiplayer: {
    ownerFor: ({ server }: Arrival<Street>): string => server,
    greet: rules.lookIn,
    recap: recapDay,
    players: ({ seats }: Street): Seat[] => seats,
    without: rules.leave,
  },
  verbs: {
    ...planningVerbs<Street>({}),
    join: {
      open: true,
      play: (state: Street, _values: Values, { player }: Context): Outcome<Street> => ({
        state: rules.join(state, player),
      }),
    },
    standings: {
      open: true,
      play: (state: Street, { arg }: Values): Outcome<Street> => ({
        view: standingsView(state, Math.trunc(Number(arg)) || 0),
        aside: true,
      }),
    },
    leave: {
      play(state: Street, values: Values, { player }: Context): Outcome<Street> {
        // Later in a season, a stand that was behind could come back with the middle stand's cash.
        if (seatOf(state.seats, player.id)?.stand.history.length) return {};
        const question = questionBeforeLeaving(consequenceAmong(state.seats.length), values);
        return question ?? { state: rules.leave(state, player.id), view: leftView };
      },
    },
  },
};
