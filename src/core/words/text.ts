import type { Money } from "../money.ts";

/** A message from `data/locales/`, not yet in any language. */
export interface Text {
  key: string;
  args?: Record<string, Arg>;
}

/** A moment in milliseconds since 1970, shown as a countdown where the screen can. */
export interface Time {
  time: number;
}

/** A string is a player's own text, and is escaped. An array is read out as "a, b and c". */
export type Arg = string | number | Text | Money | Time | Arg[];

export function t(key: string, args?: Record<string, Arg>): Text {
  return args ? { key, args } : { key };
}

export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** A name, number or sum of money with no words around it. */
export function verbatim(value: Arg): Text {
  return t("verbatim", { value });
}

/** The parts in a row, with a dot between them. */
export function dotted(...parts: Arg[]): Text {
  return verbatim(parts.reduce((first, second) => t("dotted", { first, second })));
}
