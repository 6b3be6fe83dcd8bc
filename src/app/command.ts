import type { Choice, Suggestion, Values } from "../core/view.ts";
import type { Reply } from "./action.ts";
import type { Visit } from "./turn.ts";

/** Described by the message `option-<command>-<name>`. */
export interface Option {
  name: string;
  choices?: Choice[];
  suggests?: boolean;
  /** Names another player, who arrives as `input.mentioned`. It is required. */
  person?: boolean;
}

/** Described by the message `command-<name>`. */
export interface Command {
  name: string;
  needsServer?: boolean;
  options?: Option[];
  /** Each is described by `command-<name>-<subcommand>`, and arrives as the value `subcommand`. */
  subcommands?: string[];
  run(visit: Visit, values: Values): Promise<Reply>;
  suggest?(visit: Visit, field: string, values: Values): Promise<Suggestion[]>;
}

export function amounts(...names: string[]): Option[] {
  return names.map((name) => ({ name, suggests: true }));
}
