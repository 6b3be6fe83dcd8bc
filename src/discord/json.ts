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
  | { kind: "message"; body: MessageJson; private: boolean; followUp?: MessageJson }
  | { kind: "update"; body: MessageJson; followUp?: MessageJson }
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

export async function responseToJson(response: Response): Promise<ResponseJson> {
  if (response.kind === "modal") return { kind: "modal", modal: response.modal.toJSON() };
  if (response.kind === "choices") return response;
  const followUp = await response.followUp?.();
  return { ...response, body: bodyToJson(response.body), followUp: followUp && bodyToJson(followUp) };
}
