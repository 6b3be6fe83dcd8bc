import type { IncomingMessage } from "node:http";
import { z } from "zod";
import type { Action } from "../../app/action.ts";
import type { App } from "../../app/app.ts";
import { addPlayer, localPlayers, openRoster } from "../../app/records/roster.ts";
import type { Values } from "../../core/view.ts";
import { languageName, languages, say, sayAll, supportedLocale } from "../../core/words/say.ts";
import { t } from "../../core/words/text.ts";
import { fromCustomId } from "../../discord/custom-id.ts";
import { define } from "../../discord/definitions.ts";
import { announcementOf, payloadOf, pictureWaitMs } from "../../discord/payload.ts";
import { newSnowflake } from "../../util/snowflake.ts";
import { HttpError, json, type Page, readJson } from "./http.ts";
import { interactionSchema, type Setup } from "./protocol.ts";
import { responseOf } from "./response.ts";

export type Route = (request: IncomingMessage, locale: string, query: URLSearchParams) => Promise<Page>;

/** Everyone at this screen is in one server. */
const localServer = "1";

/** What was typed for the command's option that names a player. */
function nameMentioned({ commands }: App, command: string, values: Values): string | undefined {
  const option = commands.find(({ name }) => name === command)?.options?.find(({ person }) => person);
  return option && values[option.name]?.replace(/^@/, "").toLowerCase();
}

export function routes(app: App): Record<string, Route> {
  return {
    async "GET /api/setup"(_request: IncomingMessage, locale: string): Promise<Page> {
      const setup: Setup = {
        locale,
        languages: languages.map((language) => ({ locale: language, name: languageName(language) })),
        commands: app.commands.map(define),
        players: await openRoster(app.saves, say(locale, t("first-player"))),
        words: sayAll(locale, "page-"),
      };
      return json(setup);
    },

    async "POST /api/players"(request: IncomingMessage): Promise<Page> {
      const { name } = await readJson(request, z.object({ name: z.string() }));
      return json(await addPlayer(app.saves, name));
    },

    async "POST /api/interactions"(incoming: IncomingMessage): Promise<Page> {
      const { player, locale, source, request } = await readJson(incoming, interactionSchema);
      const id = newSnowflake();
      const players = await localPlayers(app.saves);
      const person = players.find((candidate) => candidate.id === player);
      const named = request.kind === "command" ? nameMentioned(app, request.name, request.values) : undefined;
      if (!person) throw new HttpError(404, "There is no such player. Reload the page.");
      const action: Action = {
        id,
        person,
        mentioned: players.find(({ name }) => name.toLowerCase() === named),
        locale: supportedLocale(locale),
        server: localServer,
        canManage: true,
        source,
        request:
          request.kind === "press"
            ? { kind: "press", press: fromCustomId(request.customId), values: request.values }
            : request,
      };
      const deadline = Date.now() + pictureWaitMs;
      const reply = await app.handle(action);
      const response = responseOf(
        await payloadOf(app.log, action, reply, deadline),
        await announcementOf(app.log, reply),
      );
      if (response.kind !== "update") return json(response);
      const isPlayerGone = !(await localPlayers(app.saves)).some((candidate) => candidate.id === player);
      return json({ ...response, isPlayerGone });
    },
  };
}
