import type { IncomingMessage } from "node:http";
import { z } from "zod";
import type { App } from "../../app/app.ts";
import { addPlayer, localPlayers, openRoster } from "../../app/records/roster.ts";
import { languageName, languages, say, sayAll, supportedLocale } from "../../core/words/say.ts";
import { t } from "../../core/words/text.ts";
import { fromCustomId } from "../../discord/custom-id.ts";
import { define } from "../../discord/definitions.ts";
import { responseToJson } from "../../discord/json.ts";
import { responseTo } from "../../discord/response.ts";
import type { Store } from "../../store/store.ts";
import { newSnowflake } from "../../util/snowflake.ts";
import { HttpError, json, type Page, readJson } from "./http.ts";
import { interactionSchema, type Setup } from "./protocol.ts";

export type Route = (request: IncomingMessage, locale: string, query: URLSearchParams) => Promise<Page>;

/** Everyone at this screen is in one server. */
const localServer = "1";

export function routes(app: App, store: Store): Record<string, Route> {
  return {
    async "GET /api/setup"(_request: IncomingMessage, locale: string): Promise<Page> {
      const setup: Setup = {
        locale,
        languages: languages.map((language) => ({ locale: language, name: languageName(language) })),
        commands: app.commands.map(define),
        players: await openRoster(store, say(locale, t("first-player"))),
        words: sayAll(locale, "page-"),
      };
      return json(setup);
    },

    async "POST /api/players"(request: IncomingMessage): Promise<Page> {
      const { name } = await readJson(request, z.object({ name: z.string() }));
      return json(await addPlayer(store, name));
    },

    async "POST /api/interactions"(incoming: IncomingMessage): Promise<Page> {
      const { player, locale, source, request } = await readJson(incoming, interactionSchema);
      const id = newSnowflake();
      const players = await localPlayers(store);
      const person = players.find((candidate) => candidate.id === player);
      const partner = request.values?.partner?.replace(/^@/, "").toLowerCase();
      if (!person) throw new HttpError(404, "There is no such player. Reload the page.");
      const response = await responseTo(app, {
        id,
        person,
        mentioned: players.find(({ name }) => name.toLowerCase() === partner),
        locale: supportedLocale(locale),
        server: localServer,
        source,
        request:
          request.kind === "press"
            ? { kind: "press", target: fromCustomId(request.customId), values: request.values }
            : request,
      });
      return json(await responseToJson(response));
    },
  };
}
