import type { Exactly, MessageKey, Needed } from "./words/messages.ts";
import { type Arg, type Text, t } from "./words/text.ts";

/** A move that the rules do not allow. Nothing is saved, and only the player sees the reason. */
export class Refusal<
  Key extends MessageKey = MessageKey,
  Given extends Needed<Key, Arg> = Needed<Key, Arg>,
> extends Error {
  readonly reason: Text;

  constructor(key: Key, ...args: Exactly<Key, Given>) {
    super(key);
    this.reason = t<Key, Given>(key, ...args);
  }
}
