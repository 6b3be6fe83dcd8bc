import type { ZodType } from "zod";
import type { Card, Form, Values, View } from "./view.ts";
import type { Text } from "./words/text.ts";

export interface Person {
  id: string;
  name: string;
  standName?: string | undefined;
}

/** All that a game may know of the world outside its state. */
export interface Context {
  /** The id of the run being played. */
  run: string;
  player: Person;
  locale: string;
  /** When the action was received, in milliseconds since 1970. */
  now: number;
  /** When this process started, so that a game can forgive the time that the bot was down. */
  startedAt: number;
  newSeed(): string;
}

/** With no `state`, nothing is saved. With no `view`, the game's current screen is shown. */
export interface Outcome<State> {
  state?: State;
  note?: Text;
  view?: View;
  /** The state is a new game, so every earlier button is spent. */
  restarted?: boolean;
}

export interface Verb<State> {
  /** Anyone may press it, on a screen of any age, as with Join. It makes its own checks. */
  open?: boolean;
  /** Throws a `Refusal` if the rules say no. A button's `arg` is among the values. */
  play(state: State, values: Values, context: Context): Outcome<State>;
  /** Asked first, when the player has given no values. */
  form?(state: State, context: Context): Form;
  /** What the verb would do with `values[field]`, for autocomplete. Throws as `play` does. */
  preview?(state: State, field: string, values: Values, context: Context): Text;
  /** Values worth offering for a field. */
  examples?(state: State, field: string, context: Context): string[];
}

/** What a state shows that a player has achieved. Recording it twice changes nothing. */
export interface Results {
  badges: string[];
  /** By board. */
  scores?: Record<string, number>;
  /** Whose boards the scores go on, if not those of the server where the player is acting. */
  server?: string;
}

/** A stand's last days, oldest first, for lessons to be made from. */
export interface RecentDays {
  currency: string;
  cupsPerPitcher: number;
  /** Largest first. Left out, they are US bills. */
  bills?: number[];
  days: { day: number; sold: number; price: number; spent?: number | undefined }[];
}

/** What a game for several players adds. A run with no players left is deleted. */
export interface Company<State> {
  /** A typed move that finds its deadline passed was meant for the day before, and is not played. */
  dropsLateMoves?: boolean;
  players(state: State): Person[];
  /** The state with no trace of a player. */
  without(state: State, playerId: string): State;
  /** The part of the state that is about a player, and holds nobody else's secrets. */
  shareOf(state: State, playerId: string): unknown;
  /** Posted in public, after the reply to the action that made the change. */
  announcement?(before: State, after: State, context: Context): View | undefined;
}

export interface Game<State> {
  id: string;
  name: Text;
  schema: ZodType<State>;
  /** Opens a run that does not exist yet, so that a first command just works. */
  start?(context: Context): State;
  /** A button works for as long as this stays the same. */
  moment(state: State, context: Context): string;
  /** Applies the time that has passed. Deadlines are stored, never scheduled. */
  catchUp?(state: State, context: Context): State;
  view(state: State, context: Context, note?: Text): View;
  /** One line for the menu of stands. */
  summary(state: State, context: Context): Text;
  /** Whether starting afresh would lose anything. */
  underWay(state: State): boolean;
  results(state: State, playerId: string): Results;
  recentDays?(state: State, playerId: string): RecentDays | undefined;
  company?: Company<State>;
  help: Card;
  verbs: Record<string, Verb<State>>;
}
