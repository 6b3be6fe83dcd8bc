import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
} from "discord.js";
import type { Body, Response } from "./response.ts";

// Discord's own payloads as plain JSON, for the local game's page to draw.

export type EmbedJson = APIEmbed;
export type ControlJson = APIComponentInMessageActionRow;
export type ModalJson = APIModalInteractionResponseCallbackData;

export interface MessageJson {
  content?: string;
  embeds?: EmbedJson[];
  components?: APIActionRowComponent<ControlJson>[];
  files?: { name: string; description?: string | undefined; base64: string }[];
}

export type ResponseJson =
  | { kind: "message"; body: MessageJson; private: boolean }
  | { kind: "update"; body: MessageJson }
  | { kind: "modal"; modal: ModalJson }
  | { kind: "choices"; choices: { name: string; value: string }[] };

function bodyToJson(body: Body): MessageJson {
  if (!("embeds" in body)) return body;
  return {
    embeds: body.embeds.map((embed) => embed.toJSON()),
    components: body.components.map((row) => row.toJSON()),
    files: body.files.map(({ attachment, ...file }) => ({ ...file, base64: attachment.toString("base64") })),
  };
}

export function responseToJson(response: Response): ResponseJson {
  if (response.kind === "modal") return { kind: "modal", modal: response.modal.toJSON() };
  return response.kind === "choices" ? response : { ...response, body: bodyToJson(response.body) };
}
