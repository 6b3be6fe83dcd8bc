import { type Arg, type Text, t } from "./words/text.ts";

/** A move that the rules do not allow. Nothing is saved, and only the player sees the reason. */
export class Refusal extends Error {
  readonly reason: Text;

  constructor(key: string, args?: Record<string, Arg>) {
    super(key);
    this.reason = t(key, args);
  }
}
