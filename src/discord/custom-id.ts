import type { Press, Stamp } from "../app/action.ts";
import type { Target } from "../core/view.ts";

// Buttons stay in channels for ever, so both shapes are fixed:
//   m|<run>|<moment>|<verb>|<arg>|<version, if the move is good only once>
//   c|<command>|<options, as a query string>

export function toCustomId(target: Target, stamp?: Stamp): string {
  if ("command" in target) return `c|${target.command}|${new URLSearchParams(target.options)}`;
  if (!stamp) throw new Error(`The move "${target.verb}" is on a screen that belongs to no run`);
  return ["m", stamp.run, stamp.moment, target.verb, target.arg, target.once ? stamp.version : ""].join("|");
}

export function fromCustomId(id: string): Press | undefined {
  const [, command, query] = /^c\|([a-z ]+)\|([^|]*)$/.exec(id) ?? [];
  if (command) return { command, options: Object.fromEntries(new URLSearchParams(query)) };
  const [, run, moment, verb, arg, version] =
    /^m\|([\w:]+)\|([^|]+)\|([\w-]+)\|([^|]*)\|(\d*)$/.exec(id) ?? [];
  if (!run || !moment || !verb) return undefined;
  return {
    verb,
    ...(arg ? { arg } : {}),
    once: version !== "",
    stamp: { run, moment, version: Number(version) },
  };
}
