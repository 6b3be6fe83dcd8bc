import { setTimeout as sleep } from "node:timers/promises";
import { DefaultUserAgent, type REST, type RouteLike } from "discord.js";
import { getGlobalDispatcher } from "undici";

interface Answer {
  status: number;
  /** Names and values, in turn. */
  headers: Buffer[];
  chunks: Buffer[];
}

const headers = { "content-type": "application/json", "user-agent": DefaultUserAgent };

function postOnce(
  { options: { api, version, timeout } }: REST,
  route: RouteLike,
  body: string,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const { origin, pathname: path } = new URL(`${api}/v${version}${route}`);
    const answer: Answer = { status: 0, headers: [], chunks: [] };
    getGlobalDispatcher().dispatch(
      { origin, path, method: "POST", headers, body, headersTimeout: timeout, bodyTimeout: timeout },
      {
        onConnect: (): void => {},
        onError: reject,
        onHeaders(status: number, received: Buffer[]): boolean {
          answer.status = status;
          answer.headers = received;
          return true;
        },
        onData: (chunk: Buffer): boolean => answer.chunks.push(chunk) > 0,
        onComplete: (): void => resolve(answer),
      },
    );
  });
}

function secondsToWait({ headers: received }: Answer): number {
  const place = received.findIndex((name, index) => index % 2 === 0 && /^retry-after$/i.test(String(name)));
  return place < 0 ? 0 : Number(String(received[place + 1])) || 0;
}

/**
 * Posts a reply. It needs no rate-limit bucket and nearly always gets an empty answer, so the first try goes
 * straight to the connection, which is much cheaper. If it is worth trying again, discord.js takes over.
 */
export async function postReply(rest: REST, route: RouteLike, body: object): Promise<void> {
  const answer = await postOnce(rest, route, JSON.stringify(body)).catch(() => undefined);
  if (answer) {
    const { status, chunks } = answer;
    if (status < 300) return;
    if (status < 500 && status !== 429)
      throw new Error(`${status} ${Buffer.concat(chunks).toString("utf8", 0, 500)}`);
    await sleep(1000 * secondsToWait(answer));
  }
  await rest.post(route, { body, auth: false });
}
