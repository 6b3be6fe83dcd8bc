import { STATUS_CODES } from "node:http";
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import { getGlobalDispatcher, Response } from "undici";

type MakeRequest = RESTOptions["makeRequest"];

const noContent: ResponseLike = new Response(null, { status: 204 });

function pairsOf(raw: Buffer[]): [string, string][] {
  return raw.flatMap((name, index): [string, string][] =>
    index % 2 ? [] : [[String(name), String(raw[index + 1])]],
  );
}

const postCallback: MakeRequest = (url, { headers, body }) =>
  new Promise((resolve, reject) => {
    const { origin, pathname: path } = new URL(url);
    const { timeout } = DefaultRestOptions;
    const answer = { status: 0, headers: [] as Buffer[], chunks: [] as Buffer[] };
    getGlobalDispatcher().dispatch(
      {
        origin,
        path,
        method: "POST",
        headers: headers as Record<string, string>,
        body: body as string,
        headersTimeout: timeout,
        bodyTimeout: timeout,
      },
      {
        onConnect: (): void => {},
        onError: reject,
        onHeaders(status: number, raw: Buffer[]): boolean {
          answer.status = status;
          answer.headers = raw;
          return true;
        },
        onData: (chunk: Buffer): boolean => answer.chunks.push(chunk) > 0,
        onComplete(): void {
          const { status, chunks } = answer;
          resolve(
            status === 204
              ? noContent
              : new Response(Buffer.concat(chunks), {
                  status,
                  statusText: STATUS_CODES[status],
                  headers: pairsOf(answer.headers),
                }),
          );
        },
      },
    );
  });

/**
 * Nearly every call is a reply that Discord answers with no content. discord.js would open a stream and parse
 * headers for each; this does so only when there is something to read. Retries and rate limits stay with it.
 */
export const makeRequest: MakeRequest = (url, init) =>
  typeof init.body === "string" && url.endsWith("/callback")
    ? postCallback(url, init)
    : DefaultRestOptions.makeRequest(url, init);
