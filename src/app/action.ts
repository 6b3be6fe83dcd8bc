import type { Person } from "../core/game.ts";
import type { Form, Move, Shortcut, Suggestion, Values, View } from "../core/view.ts";
import type { Text } from "../core/words/text.ts";

/** Which run drew a screen, and when. Its buttons carry this, so they need no memory to work. */
export interface Stamp {
  run: string;
  moment: string;
  version: number;
}

export type Press = Shortcut | (Move & { stamp: Stamp });

export type Request =
  | { kind: "command"; name: string; values: Values }
  | { kind: "suggest"; name: string; values: Values; field: string }
  /** A button, a menu or a form. With no target, its id could not be read. */
  | { kind: "press"; target: Press | undefined; values?: Values | undefined };

/** One action by one player, from any front end. */
export interface Input {
  /** A snowflake, which also tells when the action was received. */
  id: string;
  person: Person;
  locale: string;
  mentioned?: (Person & { bot?: boolean }) | undefined;
  server?: string | undefined;
  /** The kind of message that was pressed, if one was. */
  source?: "public" | "private" | undefined;
  request: Request;
}

export interface Screen {
  kind: "screen";
  view: View;
  stamp?: Stamp;
  private: boolean;
  /** Takes the place of the message that was pressed. */
  replace: boolean;
  /** A second message, for everyone. */
  announcement?: View | undefined;
}

export type Reply =
  | Screen
  | { kind: "form"; form: Form; target: Press }
  | { kind: "suggestions"; suggestions: Suggestion[] }
  | { kind: "refusal"; reason: Text };

export type Answer = Reply & { locale: string };
