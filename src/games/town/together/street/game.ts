import { badgesAmong } from "../../../../core/badges.ts";
import type { Arrival, Context, Game, Outcome, RecentDays } from "../../../../core/game.ts";
import type { Results } from "../../../../core/results.ts";
import type { Values, View } from "../../../../core/view.ts";
import { type Arg, type Text, t } from "../../../../core/words/text.ts";
import { myStandButton } from "../../../stand/buttons.ts";
import { defaultRegion, numbers } from "../../content.ts";
import { hasSold, recentDaysOf } from "../../results.ts";
import { report } from "../../verbs/report.ts";
import { visibleStand } from "../../visible.ts";
import { money } from "../../words.ts";
import { consequenceAmong, leaveButton, leftView, questionBeforeLeaving } from "../leaving.ts";
import { planningVerbs, planningView, standingsButton } from "../market/planning.ts";
import { nameOfSeat, type Seat, seatOf, visibleSeat } from "../market/seats.ts";
import { pageButtons, pageOf, standingsCard } from "../market/standings.ts";
import { finalTableView, finishLine, lastSeasonButtons, recapSeason } from "./last-season.ts";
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

function standingsView(street: Street, wantedPage?: string): View {
  const market = { seats: rules.trading(street), verdict: street.verdict };
  const page = pageOf(market, wantedPage);
  const title = t("street-title", {
    season: rules.seasonOf(street),
    day: String(rules.dayOf(street)),
    days: String(numbers.street.days),
  });
  const lines = [...clockLines(street), t(market.seats.length > 0 ? "street-invitation" : "street-empty")];
  return {
    cards: [standingsCard(market, title, lines, page)],
    rows: [
      [
        { label: t("button-join"), target: { verb: "join" }, emphasis: "good" },
        { ...myStandButton, target: { command: "play", options: { run: `street:${street.server}` } } },
        { label: t("button-refresh"), emoji: "🔄", target: { verb: "standings", arg: String(page) } },
        { label: t("button-post"), emoji: "📣", target: { command: "street", options: { post: "yes" } } },
        ...lastSeasonButtons(street),
      ],
      pageButtons(market, "standings", page),
    ],
  };
}

function view(state: Street, context: Context, note?: Text): View {
  const seat = seatOf(state.seats, context.player.id);
  if (!seat) return standingsView(state);
  const { stand, lastSeason } = seat;
  const isFresh = stand.history.length === 0;
  const finish = isFresh && lastSeason && !lastSeason.unseen ? finishLine(lastSeason) : undefined;
  const buttons = isFresh ? [standingsButton, ...lastSeasonButtons(state), leaveButton] : [standingsButton];
  const setting = {
    name: t("game-street"),
    clock: clockLines(state),
    buttons,
    stands: rules.trading(state).length,
  };
  return planningView(seat, setting, context, note ?? finish);
}

/** Until a new season has a day to report, it is on the last one. */
function reportOn({ seats }: Street, values: Values, context: Context): Outcome<Street> {
  const pitch = seatOf(seats, context.player.id);
  if (!pitch) return {};
  const finish = pitch.stand.history.length === 0 ? pitch.lastSeason : undefined;
  const { view: shown } = report.play(finish?.stand ?? pitch.stand, values, context);
  if (!shown) return {};
  const heading = finish?.stand && !finish.unseen ? [finishLine(finish)] : [];
  const cards = shown.cards.map((card) => ({ ...card, lines: [...heading, ...card.lines] }));
  return { view: { ...shown, cards, audience: "player" } };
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
  results({ seats, server, verdict, finalVerdict }: Street, id: string): Results {
    const { bestSeason = 0, titles = 0, stand, lastSeason } = seatOf(seats, id) ?? {};
    const wonTheDay = [verdict, finalVerdict].some(
      (day) => day?.id === id && !["alone", "even"].includes(day.reason),
    );
    const badges = badgesAmong({
      "first-sale": hasSold(stand) || hasSold(lastSeason?.stand),
      champion: titles > 0,
      "talk-of-the-street": wonTheDay,
    });
    return { server, scores: { street: bestSeason }, badges };
  },
  recentDays: ({ seats }: Street, id: string): RecentDays | undefined =>
    recentDaysOf(seatOf(seats, id)?.stand),
  visibleTo(state: Street, id: string): object | undefined {
    const last = seatOf(state.seats, id)?.lastSeason;
    const seat = visibleSeat(state, id);
    return last?.stand ? { ...seat, lastSeason: { ...last, stand: visibleStand(last.stand) } } : seat;
  },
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
    recap: recapSeason,
    players: ({ seats }: Street): Seat[] => seats,
    without: rules.leave,
  },
  verbs: {
    ...planningVerbs<Street>({}),
    report: { play: reportOn },
    join: {
      open: true,
      play: (state: Street, _values: Values, { player }: Context): Outcome<Street> => ({
        state: rules.join(state, player),
      }),
    },
    standings: {
      open: true,
      play: (state: Street, { arg }: Values): Outcome<Street> => ({
        view: standingsView(state, arg),
        aside: true,
      }),
    },
    final: {
      open: true,
      play: (state: Street, { arg }: Values): Outcome<Street> => ({
        view: finalTableView(state, arg) ?? standingsView(state),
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
