import { z } from "zod";
import type { Person } from "../../../../core/game.ts";
import { Refusal } from "../../../../core/refusal.ts";
import { numbers } from "../../content.ts";
import { count } from "../../content-schemas.ts";
import { hasSold } from "../../results.ts";
import { standSchema } from "../../state.ts";
import { marketDay } from "../market/day.ts";
import {
  leadersOf,
  newSeat,
  placeAmong,
  seatOf,
  seatSchema,
  sharedStand,
  verdictSchema,
  withoutSeat,
} from "../market/seats.ts";

const pitchSchema = seatSchema.extend({
  /** The last season in which the player looked in. */
  seenIn: count,
  /** What a late joiner was given beyond the usual. It does not count on the boards. */
  headStart: count,
  bestSeason: count,
  titles: count,
  lastSeason: z
    .object({
      season: count,
      place: count,
      score: count,
      /** As its last day left it. */
      stand: standSchema.optional(),
      unseen: z.boolean().optional(),
    })
    .optional(),
});

export const streetSchema = z.object({
  seed: z.string(),
  server: z.string(),
  /** In days since 1970, UTC. */
  openedOn: count,
  /** Days resolved since it opened. */
  elapsed: count,
  seats: z.array(pitchSchema),
  verdict: verdictSchema.optional(),
  /** Of the last day of the last season played. */
  finalVerdict: verdictSchema.optional(),
  champions: z.object({ season: count, ids: z.array(z.string()), score: count }).optional(),
});

export type Street = z.infer<typeof streetSchema>;
export type Pitch = z.infer<typeof pitchSchema>;

const { days, mostStands } = numbers.street;
const dayMs = 86_400_000;

export const seasonOf = ({ elapsed }: Street): number => Math.floor(elapsed / days) + 1;
export const dayOf = ({ elapsed }: Street): number => (elapsed % days) + 1;
export const nextDawn = ({ openedOn, elapsed }: Street): number => (openedOn + elapsed + 1) * dayMs;
const seedOf = (street: Street): string => `${street.seed}/${seasonOf(street)}`;

export function openStreet(seed: string, server: string, now: number): Street {
  return { seed, server, openedOn: Math.floor(now / dayMs), elapsed: 0, seats: [] };
}

/** The others have been away for a whole season. They keep their place until a newcomer needs it. */
export function trading(street: Street): Pitch[] {
  return street.seats.filter(({ stand }) => stand.seed === seedOf(street));
}

function withPitches(street: Street, changed: Pitch[]): Street {
  return { ...street, seats: street.seats.map((seat) => seatOf(changed, seat.id) ?? seat) };
}

/** A new season's stand, with the plan of the old one. A late start gets the middle stand's cash. */
function freshPitch(street: Street, person: Person, old?: Pitch): Pitch {
  const stand = { ...sharedStand(seedOf(street), days), day: dayOf(street) };
  const standings = trading(street).map(({ standing }) => standing);
  const middle = standings.toSorted((a, b) => a - b)[Math.floor((standings.length - 1) / 2)] ?? 0;
  const headStart = Math.max(0, middle - stand.cash);
  const { price, ownRecipe } = old?.stand ?? stand;
  return {
    ...old,
    ...newSeat(person, { ...stand, cash: stand.cash + headStart, price, ownRecipe, recipe: ownRecipe }),
    headStart,
    pitchers: old?.pitchers ?? 0,
    seenIn: old?.seenIn ?? seasonOf(street),
    bestSeason: old?.bestSeason ?? 0,
    titles: old?.titles ?? 0,
    lastSeason: old?.lastSeason,
  };
}

/** Only those who looked in during a season carry on into the next, and only by selling do they score. */
function closeSeason(street: Street, next: Street): Street {
  const season = seasonOf(street);
  const players = trading(street);
  const winners = leadersOf(players);
  const renewed = players.map((pitch) => {
    const closed = {
      ...pitch,
      lastSeason: {
        season,
        place: placeAmong(players, pitch),
        score: pitch.standing,
        stand: pitch.stand,
        unseen: true,
      },
      bestSeason: Math.max(pitch.bestSeason, hasSold(pitch.stand) ? pitch.standing - pitch.headStart : 0),
      titles: pitch.titles + (players.length > 1 && winners.includes(pitch) ? 1 : 0),
    };
    return pitch.seenIn === season ? freshPitch(next, pitch, closed) : closed;
  });
  const champions = winners[0]
    ? { season, ids: winners.map(({ id }) => id), score: winners[0].standing }
    : street.champions;
  return { ...withPitches(next, renewed), champions, verdict: undefined, finalVerdict: street.verdict };
}

function resolveDay(street: Street): Street {
  const { seats, verdict } = marketDay(trading(street));
  const closed = { ...withPitches(street, seats), verdict };
  const next = { ...closed, elapsed: street.elapsed + 1 };
  return dayOf(street) === days ? closeSeason(closed, next) : next;
}

/** At most two seasons are ever played out, since by then every stand is resting. */
export function passDays(street: Street, now: number): Street {
  const elapsed = Math.floor(now / dayMs) - street.openedOn;
  let current = street;
  while (current.elapsed < elapsed)
    current = trading(current).length > 0 ? resolveDay(current) : { ...current, elapsed };
  return current;
}

/** Notes that a player has looked in, and reopens their stand if it was resting. */
export function lookIn(street: Street, person: Person): Street {
  const pitch = seatOf(street.seats, person.id);
  if (!pitch) return street;
  const { name, standName } = person;
  const seenIn = seasonOf(street);
  if (pitch.seenIn === seenIn && pitch.name === name && pitch.standName === standName) return street;
  const open = trading(street).includes(pitch) ? pitch : freshPitch(street, person, pitch);
  return withPitches(street, [{ ...open, name, standName, seenIn }]);
}

export function leave(street: Street, id: string): Street {
  const { verdict, finalVerdict, champions } = street;
  return {
    ...withoutSeat(street, id),
    verdict: verdict?.id === id ? undefined : verdict,
    finalVerdict: finalVerdict?.id === id ? undefined : finalVerdict,
    champions: champions && { ...champions, ids: champions.ids.filter((other) => other !== id) },
  };
}

export function join(street: Street, person: Person): Street {
  if (seatOf(street.seats, person.id)) return street;
  if (street.seats.length < mostStands)
    return { ...street, seats: [...street.seats, freshPitch(street, person)] };
  const open = trading(street);
  const resting = street.seats.find((seat) => !open.includes(seat));
  if (!resting) throw new Refusal("street-full", { most: mostStands });
  return join(leave(street, resting.id), person);
}
