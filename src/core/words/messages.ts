import type { ArgumentNames } from "./messages.generated.ts";

export type MessageKey = keyof ArgumentNames;

/** The keys of the messages that take just these arguments. */
export type KeyTaking<Names extends string> = {
  [Key in MessageKey]: [ArgumentNames[Key], Names] extends [Names, ArgumentNames[Key]] ? Key : never;
}[MessageKey];

export type PlainKey = KeyTaking<never>;

/** All that the messages of `Key` use. */
export type Needed<Key extends MessageKey, Value> = Record<ArgumentNames[Key], Value>;

/** What must follow `Key` in a call: nothing, or `Given` if it holds every argument and no other. */
export type Exactly<Key extends MessageKey, Given> = [ArgumentNames[Key]] extends [never]
  ? []
  : [args: Given & Record<Exclude<keyof Given, ArgumentNames[Key]>, never>];

/** What follows `Prefix` in the keys: `After<"weekday-">` is "1" to "7". */
export type After<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}${infer Rest}`
  ? Rest
  : never;
