import {
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type RepliableInteraction,
} from "discord.js";
import type { App } from "../app/app.ts";
import type { Input } from "../app/input.ts";
import { t } from "../core/text.ts";
import { within } from "../core/within.ts";
import { supportedLocale } from "../core/words.ts";
import { readInteraction } from "./read.ts";
import { renderRefusal } from "./render.ts";
import { type Response, responseTo } from "./response.ts";

/** Discord waits 3 s for a first response. Deferring costs a second, rate-limited call, so it is a last resort. */
const deferAfterMs = 2400;

const flagsFor = (isPrivate: boolean): MessageFlags.Ephemeral | undefined =>
  isPrivate ? MessageFlags.Ephemeral : undefined;

function send(interaction: Interaction, response: Response): Promise<unknown> {
  if (interaction.isAutocomplete())
    return interaction.respond(response.kind === "choices" ? response.choices : []);
  // The app asks for an update or a form only where the interaction allows one.
  const pressed = interaction as MessageComponentInteraction;
  if (response.kind === "update") return pressed.update(response.body);
  if (response.kind === "modal") return pressed.showModal(response.modal);
  if (response.kind === "choices") throw new Error("Only autocomplete takes choices");
  return interaction.reply({ ...response.body, flags: flagsFor(response.private) });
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
    await interaction.followUp(await sent.followUp());
}
