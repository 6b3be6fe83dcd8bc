import { z } from "zod";
import { badgesAmong } from "../../../../core/badges.ts";
import type { Context, Game, Outcome, Person, RecentDays, Results } from "../../../../core/game.ts";
import { Refusal } from "../../../../core/refusal.ts";
import type { Values, View } from "../../../../core/view.ts";
import { dotted, type Text, t } from "../../../../core/words/text.ts";
import { numbers } from "../../content.ts";
import { town } from "../../game.ts";
import { badgesAt, hasSold, recentDaysOf } from "../../results.ts";
import { openStand, type Stand, standSchema } from "../../state.ts";
import { termsFrom } from "../../terms.ts";
import { townView } from "../../views/view.ts";
import { leaveButton, leaveQuestion, leftView } from "../leaving.ts";
import { liftAll } from "../lift.ts";
import { personSchema, seatOf, withoutSeat, withSeat } from "../market/seats.ts";

const deedNames = [
  "join",
  "buy",
  "recipe",
  "price",
  "make",
  "sell",
  "shop",
  "move",
  "count",
  "wake",
] as const;

const coopSchema = z.object({
  stand: standSchema,
  seats: z.array(personSchema.extend({ did: z.enum(deedNames) })),
});

type Coop = z.infer<typeof coopSchema>;

const { mostSeats } = numbers.coop;

/** How each verb is told in the list of partners. */
const deeds: Record<(typeof deedNames)[number], string[]> = {
  join: [],
  buy: ["buy"],
  recipe: ["recipe", "style"],
  price: ["price"],
  make: ["make", "plan", "repeat"],
  sell: ["sell", "haggle"],
  shop: ["shop", "offer", "rescue"],
  move: ["move"],
  count: ["piece", "clear", "done", "count"],
  wake: ["wake", "restart"],
};

function outcome(coop: Coop, played: Outcome<Stand>, verb: string, { player }: Context): Outcome<Coop> {
  const { state: stand, note } = played;
  const did = deedNames.find((deed) => deeds[deed].includes(verb)) ?? "join";
  return {
    ...played,
    state: stand && withSeat({ ...coop, stand }, { ...player, did }),
    note: note && t("coop-note", { name: player.name, note }),
  };
}

function view({ stand, seats }: Coop, _context: Context, note?: Text): View {
  const frame = { name: t("game-coop"), footer: t("coop-footer"), buttons: [leaveButton] };
  const { cards, rows } = townView(stand, frame, note);
  const value = seats.map(({ name, did }) => t(`coop-did-${did}`, { name }));
  const partners = { emoji: "🤝", name: t("coop-partners"), value, wide: true };
  return {
    cards: cards.map((card) =>
      card === cards.at(-1) ? { ...card, fields: [...(card.fields ?? []), partners] } : card,
    ),
    rows,
  };
}

function seat(coop: Coop, person: Person): Coop {
  if (seatOf(coop.seats, person.id)) return coop;
  if (coop.seats.length >= mostSeats) throw new Refusal("coop-full", { most: mostSeats });
  return { ...coop, seats: [...coop.seats, { ...person, did: "join" }] };
}

/** The button names who may press it, so nothing is stored about a player who never joins. */
function invitation(host: Person, { id = "", name = "" }: Values): View {
  return {
    audience: "everyone",
    cards: [
      {
        tone: "lemon",
        title: t("coop-invitation-title"),
        lines: [t("coop-invitation", { host: host.name, name })],
      },
    ],
    rows: [[{ label: t("button-join"), target: { verb: "join", arg: id }, emphasis: "next" }]],
  };
}

export const coop: Game<Coop> = {
  id: "coop",
  name: t("game-coop"),
  schema: coopSchema,
  start: ({ newSeed }: Context): Coop => ({ stand: openStand(termsFrom({}, newSeed())), seats: [] }),
  moment: ({ stand }: Coop, context: Context): string => town.moment(stand, context),
  view,
  summary: ({ stand, seats }: Coop, context: Context): Text =>
    dotted(
      town.summary(stand, context),
      seats.map(({ name }) => name),
    ),
  underWay: ({ stand }: Coop): boolean => stand.phase !== "over",
  help: { tone: "info", title: t("coop-help-title"), lines: [t("coop-help", numbers.coop)] },
  results: ({ stand, seats }: Coop): Results => ({
    badges: badgesAmong({
      "first-sale": hasSold(stand),
      teamwork: seats.length > 1 && badgesAt(stand).includes("big-day"),
    }),
  }),
  recentDays: ({ stand }: Coop): RecentDays | undefined => recentDaysOf(stand),
  company: {
    players: ({ seats }: Coop): Person[] => seats,
    without: withoutSeat,
    shareOf: ({ stand, seats }: Coop, id: string): unknown => ({ stand, ...seatOf(seats, id) }),
  },
  verbs: {
    ...liftAll(town.verbs, { standOf: ({ stand }: Coop): Stand => stand, outcome }),
    invite: {
      open: true,
      play(state: Coop, partner: Values, { player }: Context): Outcome<Coop> {
        if (state.seats.length > 0 && !seatOf(state.seats, player.id)) throw new Refusal("not-seated");
        if (seatOf(state.seats, partner.id ?? "")) throw new Refusal("coop-already-partner");
        if (state.seats.length >= mostSeats) throw new Refusal("coop-full", { most: mostSeats });
        return { state: seat(state, player), view: invitation(player, partner) };
      },
    },
    join: {
      open: true,
      play(state: Coop, { arg }: Values, { player }: Context): Outcome<Coop> {
        if (arg !== player.id) throw new Refusal("coop-not-invited");
        if (state.seats.length === 0) throw new Refusal("stand-gone");
        return { state: seat(state, player), note: t("coop-did-join", { name: player.name }) };
      },
    },
    leave: {
      play: (state: Coop, { arg }: Values, { player }: Context): Outcome<Coop> =>
        arg === "yes" ? { state: withoutSeat(state, player.id), view: leftView } : { view: leaveQuestion },
    },
  },
};
