import type { IncomingMessage } from "node:http";
import type { ZodType } from "zod";

const largestBody = 16_384;

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Page {
  type: string;
  body: string | Buffer;
  headers?: Record<string, string>;
}

export function json(value: unknown): Page {
  return { type: "application/json", body: JSON.stringify(value) };
}

/** Keeps other sites out, including one that points its own name at 127.0.0.1. */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const port = socket.localPort === 80 ? "" : `:${socket.localPort}`;
  const hosts = [`127.0.0.1${port}`, `localhost${port}`];
  if (!hosts.includes(headers.host ?? ""))
    throw new HttpError(403, `This game answers only at http://${hosts[0]}.`);
  if (headers.origin !== undefined && !hosts.some((host) => headers.origin === `http://${host}`)) {
    throw new HttpError(403, "This game takes requests only from its own page.");
  }
}

function readBody(request: IncomingMessage): Promise<string> {
  const tooLarge = new HttpError(413, `A request has ${largestBody} bytes at most.`);
  if (Number(request.headers["content-length"]) > largestBody) return Promise.reject(tooLarge);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > largestBody) reject(tooLarge);
      else chunks.push(chunk);
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", reject);
  });
}

export async function readJson<Body>(request: IncomingMessage, schema: ZodType<Body>): Promise<Body> {
  const text = await readBody(request);
  if (!request.headers["content-type"]?.startsWith("application/json"))
    throw new HttpError(415, "Send JSON.");
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new HttpError(400, "That is not a request that the game understands.");
  }
}
