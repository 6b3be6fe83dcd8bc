import type { ZodType } from "zod";
import type { Text } from "./text.ts";
import type { Card, Form, Values, View } from "./view.ts";

export interface Person {
  id: string;
  name: string;
  standName?: string | undefined;
}

/** All that a game may know of the world outside its state. */
export interface Context {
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
  /** Throws a `Refusal` if the rules say no. A button's `arg` is among the values. */
  play(state: State, values: Values, context: Context): Outcome<State>;
  /** Asked first, when the player has given no values. */
  form?(state: State, context: Context): Form;
  /** What the verb would do with `values[field]`, for autocomplete. Throws as `play` does. */
  preview?(state: State, field: string, values: Values, context: Context): Text;
  /** Values worth offering for a field. */
  examples?(state: State, field: string): string[];
}

export interface Game<State> {
  id: string;
  schema: ZodType<State>;
  /** Opens a run for a player who has none, so that their first command just works. */
  start?(seed: string): State;
  /** A button works for as long as this stays the same. */
  moment(state: State, context: Context): string;
  /** Applies the time that has passed. Deadlines are stored, never scheduled. */
  catchUp?(state: State, context: Context): State;
  view(state: State, context: Context, note?: Text): View;
  /** One line for the menu of stands. */
  summary(state: State, context: Context): Text;
  /** Whether starting afresh would lose anything. */
  underWay(state: State): boolean;
  help: Card;
  verbs: Record<string, Verb<State>>;
}
