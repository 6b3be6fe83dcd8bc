import {
  type Interaction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type RawFile,
  type RepliableInteraction,
  Routes,
} from "discord.js";
import type { Input } from "../app/action.ts";
import type { App } from "../app/app.ts";
import { supportedLocale } from "../core/words/say.ts";
import { t } from "../core/words/text.ts";
import { within } from "../util/within.ts";
import { readInteraction } from "./read.ts";
import { renderRefusal } from "./render.ts";
import { type Body, type Response, responseTo } from "./response.ts";
import { postReply } from "./transport.ts";

/** Discord waits 3 s for a first response. Deferring costs a second, rate-limited call, so it is a last resort. */
const deferAfterMs = 2400;

const flagsFor = (isPrivate: boolean): MessageFlags.Ephemeral | undefined =>
  isPrivate ? MessageFlags.Ephemeral : undefined;

const filesOf = (body: Body): RawFile[] =>
  "files" in body ? body.files.map(({ name, attachment }) => ({ name, data: attachment })) : [];

function payloadOf(body: Body, isPrivate: boolean): object {
  const [flags, allowed_mentions] = [flagsFor(isPrivate), { parse: [] }];
  if ("content" in body) return { content: body.content, flags, allowed_mentions };
  const attachments = body.files.map(({ description }, index) => ({ id: String(index), description }));
  return { embeds: body.embeds, components: body.components, attachments, flags, allowed_mentions };
}

function callbackOf(response: Response): { type: InteractionResponseType; data: object } {
  const { kind } = response;
  if (kind === "modal") return { type: InteractionResponseType.Modal, data: response.modal };
  if (kind === "choices")
    return {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices: response.choices },
    };
  const data = payloadOf(response.body, kind === "message" && response.private);
  return {
    type:
      kind === "update"
        ? InteractionResponseType.UpdateMessage
        : InteractionResponseType.ChannelMessageWithSource,
    data,
  };
}

// `interaction.reply` and its kin would rebuild a payload that is ready to go.
function send({ client, id, token }: Interaction, response: Response): Promise<unknown> {
  const files = "body" in response ? filesOf(response.body) : [];
  const [route, body] = [Routes.interactionCallback(id, token), callbackOf(response)];
  return files.length > 0
    ? client.rest.post(route, { body, files, auth: false })
    : postReply(client.rest, route, body);
}

async function sendLate(
  interaction: RepliableInteraction,
  input: Input,
  pending: Promise<Response>,
): Promise<void> {
  // Whether the screen may be public is not known yet, so a late one is private.
  await (input.source
    ? (interaction as MessageComponentInteraction).deferUpdate()
    : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  const response = await pending;
  const body =
    "body" in response ? response.body : renderRefusal(supportedLocale(input.locale), t("store-busy"));
  if (!input.source || response.kind === "update") await interaction.editReply(body);
  else
    await interaction.followUp({ ...body, flags: flagsFor(response.kind !== "message" || response.private) });
}

export async function respond(app: App, interaction: Interaction): Promise<void> {
  const input = readInteraction(interaction);
  if (!input) return;
  const pending = responseTo(app, input);
  const response = await within(pending, deferAfterMs);
  if (response) await send(interaction, response);
  else if (interaction.isAutocomplete()) await interaction.respond([]);
  else await sendLate(interaction, input, pending);
  const sent = await pending;
  if ("followUp" in sent && sent.followUp && interaction.isRepliable())
    await interaction.webhook.send(await sent.followUp());
}
