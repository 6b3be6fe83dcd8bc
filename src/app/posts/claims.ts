import { randomBytes } from "node:crypto";
import { dateAt } from "../../util/days.ts";
import type { Receipt } from "./channels.ts";
import type { Claim, Post } from "./post.ts";

/** Longer than a try can take. */
export const leaseMs = 30_000;

/** Discord remembers a nonce for "a few minutes". After this, another try could make a second message. */
const nonceTrustedMs = 120_000;

export function isHeld({ claim }: Post, now: number): boolean {
  return claim !== undefined && now < claim.heldUntil;
}

/** A post that may have gone, and that it is too late to ask about, counts as its day's. */
export function withoutStaleClaim(post: Post, now: number): Post {
  const { claim } = post;
  if (!claim || isHeld(post, now) || now < claim.firstTriedAt + nonceTrustedMs) return post;
  return { ...post, claim: undefined, doneOn: dateAt(claim.firstTriedAt), trouble: "unconfirmed" };
}

export function nextClaim({ claim }: Post, eventTold: number, now: number): Claim {
  const first = claim ?? { nonce: randomBytes(12).toString("hex"), firstTriedAt: now, eventTold };
  return { ...first, heldUntil: now + leaseMs };
}

export function turnedOff(post: Post): Post {
  return { ...post, channel: undefined, trouble: "lost" };
}

export interface Try {
  claim: Claim;
  channel: string;
  /** A manager's try that is refused leaves the day's post to its hour. */
  isAsked: boolean;
}

/** The post once a try is over, or nothing if that changes nothing. */
export function afterTry(post: Post, { claim, channel, isAsked }: Try, { kind }: Receipt): Post | undefined {
  const { nonce, firstTriedAt, heldUntil, eventTold } = claim;
  const doneOn = Math.max(post.doneOn ?? 0, dateAt(firstTriedAt));
  const isOwn = post.claim?.nonce === nonce;
  if (kind === "sent") {
    const sentAt = post.channel === channel ? heldUntil - leaseMs : undefined;
    return { ...post, claim: isOwn ? undefined : post.claim, doneOn, sentAt, eventTold, trouble: undefined };
  }
  if (kind === "unconfirmed" || !isOwn || post.claim?.heldUntil !== heldUntil) return undefined;
  // Only if this was the first try is it sure that nothing went.
  const released = heldUntil === firstTriedAt + leaseMs ? { ...post, claim: undefined } : post;
  if (kind === "later" || post.channel !== channel) return released;
  if (kind === "lost") return turnedOff(released);
  return { ...released, trouble: kind, doneOn: isAsked ? post.doneOn : doneOn };
}
