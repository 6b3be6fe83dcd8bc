import { type Interaction, MessageFlags } from "discord.js";
import type { Input, Request } from "../app/action.ts";
import type { Values } from "../core/view.ts";
import { fromCustomId } from "./custom-id.ts";

function valuesOf(options: readonly { name: string; value?: unknown }[]): Values {
  return Object.fromEntries(options.map(({ name, value }) => [name, String(value ?? "")]));
}

function requestOf(interaction: Interaction): Request | undefined {
  if (interaction.isChatInputCommand()) {
    const { commandName: name, options } = interaction;
    const subcommand = options.getSubcommand(false);
    return { kind: "command", name, values: subcommand ? { subcommand } : valuesOf(options.data) };
  }
  if (interaction.isAutocomplete()) {
    const { commandName: name, options } = interaction;
    return { kind: "suggest", name, values: valuesOf(options.data), field: options.getFocused(true).name };
  }
  if (interaction.isModalSubmit()) {
    const fields = interaction.fields.fields.map((field, name) => ({
      name,
      value: "value" in field && field.value,
    }));
    return { kind: "press", target: fromCustomId(interaction.customId), values: valuesOf(fields) };
  }
  if (!interaction.isMessageComponent()) return undefined;
  const values = interaction.isStringSelectMenu() ? { choice: interaction.values[0] ?? "" } : undefined;
  return { kind: "press", target: fromCustomId(interaction.customId), values };
}

export function readInteraction(interaction: Interaction): Input | undefined {
  const request = requestOf(interaction);
  if (!request) return undefined;
  const { id, user, locale, guildId } = interaction;
  const message = "message" in interaction ? interaction.message : null;
  const other = interaction.isChatInputCommand() ? interaction.options.resolved?.users?.first() : undefined;
  return {
    id,
    person: { id: user.id, name: user.displayName },
    mentioned: other && { id: other.id, name: other.displayName, bot: other.bot },
    locale,
    server: guildId ?? undefined,
    source: message ? (message.flags.has(MessageFlags.Ephemeral) ? "private" : "public") : undefined,
    request,
  };
}
