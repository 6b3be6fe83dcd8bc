import { DiscordAPIError, RateLimitError, REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Logger } from "pino";
import type { App } from "../app/app.ts";
import type { Channels, Inspection, Letter, Receipt, Trial } from "../app/posts/channels.ts";
import { Postman } from "../app/posts/postman.ts";
import { type Beat, Rounds } from "../app/posts/rounds.ts";
import { type Bot, inspect } from "./posting-permissions.ts";
import { renderView } from "./render.ts";

/**
 * For all processes together. Discord allows 50 calls a second, and bans an address for 10,000 refusals
 * in ten minutes, which at this pace cannot happen even if every post is refused.
 */
const postsASecond = 10;

const leastWaitMs = 30_000;
const neverConnected = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH", "UND_ERR_CONNECT_TIMEOUT"];

export interface Connection {
  token: string;
  apiUrl?: string | undefined;
  /** Left out, this process runs as many as Discord asks for. */
  shards?: { ids: number[]; count: number } | undefined;
}

function receiptFor(error: unknown): Receipt {
  if (error instanceof RateLimitError)
    return { kind: "later", waitMs: Math.max(leastWaitMs, error.retryAfter), holdsAll: error.global };
  if (neverConnected.includes((error as NodeJS.ErrnoException).code ?? ""))
    return { kind: "later", waitMs: leastWaitMs, holdsAll: true };
  if (!(error instanceof DiscordAPIError)) return { kind: "unconfirmed" };
  // The token is at fault, and not the server.
  if (error.status === 401) return { kind: "later", waitMs: leastWaitMs, holdsAll: true };
  const { UnknownChannel, MissingAccess, MissingPermissions } = RESTJSONErrorCodes;
  if (error.code === UnknownChannel || error.code === MissingAccess) return { kind: "lost" };
  return { kind: error.code === MissingPermissions ? "forbidden" : "rejected" };
}

async function send(rest: REST, log: Logger, { channel, locale, view, nonce }: Letter): Promise<Receipt> {
  try {
    const body = { ...renderView(locale, view, []).json, nonce, enforce_nonce: true };
    await rest.post(Routes.channelMessages(channel), { body });
    return { kind: "sent" };
  } catch (error) {
    const receipt = receiptFor(error);
    // A server's own settings are for its managers to mend, and the panel tells them.
    const level = receipt.kind === "lost" || receipt.kind === "forbidden" ? "debug" : "warn";
    log[level]({ channel, reason: String(error) }, "Discord did not take a daily post");
    return receipt;
  }
}

function beatOf({ shards = { ids: [0], count: 1 } }: Connection): Beat {
  return {
    postsASecond: (postsASecond * shards.ids.length) / shards.count,
    isOwn: (server: string): boolean =>
      shards.ids.includes(Number((BigInt(server) >> 22n) % BigInt(shards.count))),
  };
}

/** Lets the app post. The rounds are for the caller to start and stop. */
export function connectPosts(app: App, connection: Connection, bot: Bot, now: () => number): Rounds {
  const { token, apiUrl } = connection;
  // A client of its own, so that no reply queues behind a post. It never tries again or waits: the app decides that.
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    retries: 0,
    timeout: 10_000,
    rejectOnRateLimit: (): boolean => true,
  });
  // The client forgets its token after a 401.
  const client = (): REST => rest.setToken(token);
  const channels: Channels = {
    send: (letter: Letter): Promise<Receipt> => send(client(), app.log, letter),
    inspect: (server: string, channel: string, role: string | undefined): Promise<Inspection> =>
      inspect(client(), bot, server, channel, role),
  };
  const postman = new Postman(app.saves, app.attendance, channels, now);
  app.postNow = (server: string, askedAt: number): Promise<Trial> => postman.postNow(server, askedAt);
  return new Rounds(app.saves, postman, app.log, now, beatOf(connection));
}
