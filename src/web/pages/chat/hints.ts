import {
  type CommandLine,
  type CommandShape,
  type Misreading,
  parseCommandLine,
  readCommandLine,
} from "../../../core/words/command-line.ts";
import { fold } from "../../../core/words/fold.ts";
import type { Definition } from "../../../discord/definitions.ts";
import type { Session } from "./session.ts";

export interface Hint {
  label: string;
  detail?: string;
  /** The whole line, once this hint is taken. */
  line: string;
}

type Option = NonNullable<Definition["options"]>[number];

// Discord's numbers for the kinds of option.
const [subcommandOption, userOption] = [1, 6];

function optionsOf(session: Session, command: string): Option[] {
  return session.setup.commands.find(({ name }) => name === command)?.options ?? [];
}

/** The names that a typed line may give values to. A subcommand is typed bare, as a first value. */
function valueNames(session: Session, command: string): string[] {
  return optionsOf(session, command).map(({ name, type }) =>
    type === subcommandOption ? "subcommand" : name,
  );
}

function shapeOf({ name, options = [] }: Definition): CommandShape {
  return {
    name,
    subcommands: options.filter(({ type }) => type === subcommandOption).map((option) => option.name),
    options: options.map((option) => ({
      name: option.name,
      choices:
        "choices" in option ? option.choices?.map(({ value }) => ({ value: String(value) })) : undefined,
    })),
  };
}

export function readLine(session: Session, line: string): CommandLine | Misreading | undefined {
  return readCommandLine(line, session.setup.commands.map(shapeOf));
}

function describe(session: Session, { description, description_localizations }: Option | Definition): string {
  const { locale } = session.setup;
  const translations = Object.entries(description_localizations ?? {});
  return translations.find(([tag]) => tag.split("-")[0] === locale.split("-")[0])?.[1] ?? description;
}

async function valueHints(session: Session, line: string, option: Option): Promise<Hint[]> {
  const { name, values } = parseCommandLine(line, () => [option.name]);
  const typed = values[option.name] ?? "";
  const taking = (value: string): string => `${line.slice(0, line.length - typed.length)}${value} `;
  if ("choices" in option && option.choices) {
    return option.choices
      .filter(({ value }) => String(value).startsWith(typed.toLowerCase()))
      .map(({ name: detail, value }) => ({ label: String(value), detail, line: taking(String(value)) }));
  }
  if (option.type === userOption) {
    return session.setup.players
      .filter(
        (player) => player !== session.player && player.name.toLowerCase().startsWith(typed.toLowerCase()),
      )
      .map((player) => ({ label: player.name, line: taking(player.name) }));
  }
  if (!("autocomplete" in option && option.autocomplete)) return [];
  const read = readLine(session, line);
  // In `/recipe 5 2 6`, the first option's value is not all that was typed.
  if (!read || "problem" in read || (read.values[option.name] ?? "") !== typed) return [];
  const response = await session.interact({ kind: "suggest", name, values: read.values, field: option.name });
  const choices = response.kind === "choices" ? response.choices : [];
  return choices.map(({ name: label, value }) => ({ label, line: taking(String(value)) }));
}

/** What could come next on a line: a command, an option, or an option's value. */
export async function hintsFor(session: Session, typed: string): Promise<Hint[]> {
  const line = typed.replace(/^／/, "/").replace(/\s/g, " ");
  if (!line.startsWith("/")) return [];
  if (!line.includes(" ")) {
    return session.setup.commands
      .filter(({ name }) => `/${name}`.startsWith(fold(line)))
      .map((command) => ({
        label: `/${command.name}`,
        detail: describe(session, command),
        line: `/${command.name} `,
      }));
  }
  const { name, last } = parseCommandLine(line, (command) => valueNames(session, command));
  const options = optionsOf(session, name);
  const word = line.slice(line.lastIndexOf(" ") + 1);
  const unused = options.filter(
    (option) =>
      !line.includes(` ${option.name}:`) &&
      option.name.startsWith(word) &&
      (last !== "subcommand" || word !== ""),
  );
  const current = options.find((option) => option.name === last);
  if (unused.length === 0) return current && word !== "" ? valueHints(session, line, current) : [];
  return unused.map((option) => ({
    label: option.name,
    detail: describe(session, option),
    line: `${line.slice(0, line.length - word.length)}${option.name}${option.type === subcommandOption ? " " : ":"}`,
  }));
}
