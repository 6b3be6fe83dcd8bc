import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, sep } from "node:path";
import type { App } from "../../app/app.ts";
import { explain } from "../../app/faults.ts";
import { Refusal } from "../../core/refusal.ts";
import { say, supportedLocale } from "../../core/words/say.ts";
import { packagePath } from "../../util/files.ts";
import { SetupError } from "../../util/setup-error.ts";
import { within } from "../../util/within.ts";
import { teacherRoutes } from "../teacher/routes.ts";
import { HttpError, type Page, refuseStrangers } from "./http.ts";
import { type Route, routes } from "./routes.ts";

const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

const safety = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

/** Only files that the build made have a route, so no path can reach outside their folder. */
function fileRoutes(): Record<string, Route> {
  const files = readdirSync(packagePath("pages"), { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    files.flatMap((file): [string, Route][] => {
      const type = types[extname(file)];
      if (!type) return [];
      const path = `/${file.replaceAll(sep, "/")}`.replace(/index\.html$/, "");
      return [[`GET ${path}`, async () => ({ type, body: await readFile(packagePath("pages", file)) })]];
    }),
  );
}

async function answer(
  app: App,
  table: Record<string, Route>,
  request: IncomingMessage,
): Promise<[number, Page]> {
  const [path, search] = (request.url ?? "").split("?");
  const query = new URLSearchParams(search);
  const locale = supportedLocale(query.get("locale") ?? "");
  const text = (body: string): Page => ({ type: "text/plain; charset=utf-8", body });
  try {
    refuseStrangers(request);
    const route = table[`${request.method} ${path}`];
    if (!route) throw new HttpError(404, "There is nothing here. The game is at /.");
    return [200, await route(request, locale, query)];
  } catch (error) {
    if (error instanceof HttpError) return [error.status, text(error.message)];
    return [error instanceof Refusal ? 400 : 500, text(say(locale, explain(app.log, error, path ?? "")))];
  }
}

export async function runWeb(
  app: App,
  port: number,
  announce: (address: string) => void,
  stop: Promise<void>,
): Promise<void> {
  const table = { ...fileRoutes(), ...routes(app), ...teacherRoutes(app.saves) };
  const server = createServer((request: IncomingMessage, response: ServerResponse) => {
    void answer(app, table, request).then(([status, { type, body, headers }]) => {
      response.writeHead(status, { "content-type": type, ...headers, ...safety }).end(body);
    });
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is taken by another program" : `cannot be used (${code})`;
    throw new SetupError(
      `Port ${port} ${cause}. Set PORT to another, such as ${port === 3001 ? 3002 : 3001}.`,
    );
  }
  announce(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await stop;
  await within(once(server.close(), "close"), 3000);
}
