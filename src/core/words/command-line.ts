import type { Values } from "../view.ts";

export interface CommandLine {
  name: string;
  values: Values;
  /** The option that the line ends in, for autocomplete. */
  last?: string;
}

/** Reads `/buy lemons:50 sugar:1,000`. A value before any option's name goes to the first option. */
export function parseCommandLine(line: string, optionsOf: (command: string) => string[]): CommandLine {
  const [, name = "", rest = ""] = /^\/?(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const options = optionsOf(name.toLowerCase());
  const [bare = "", ...named] = rest.split(/(?:^|\s)([a-z]+):/);
  const values: Values = bare.trim() ? { [options[0] ?? bare.trim()]: bare.trim() } : {};
  for (let index = 0; index < named.length; index += 2) {
    values[named[index] as string] = (named[index + 1] ?? "").trim();
  }
  const last = named.at(-2) ?? Object.keys(values)[0];
  return { name: name.toLowerCase(), values, ...(last ? { last } : {}) };
}
