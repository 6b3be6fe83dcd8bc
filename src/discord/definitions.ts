import { SlashCommandBuilder, SlashCommandStringOption } from "@discordjs/builders";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Command, Option } from "../app/command.ts";
import { t } from "../core/text.ts";
import { say } from "../core/words.ts";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const english = (key: string): string => say("en-US", t(key));

function defineOption(command: Command, { name, choices, suggests }: Option): SlashCommandStringOption {
  const option = new SlashCommandStringOption()
    .setName(name)
    .setDescription(english(`option-${command.name}-${name}`));
  if (choices)
    return option.addChoices(choices.map((value) => ({ name: english(`${name}-${value}`), value })));
  return option.setAutocomplete(suggests ?? false);
}

export function define(command: Command): Definition {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const builder = new SlashCommandBuilder()
    .setName(command.name)
    .setDescription(english(`command-${command.name}`))
    .setContexts(Guild, BotDM, PrivateChannel)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
  for (const option of command.options ?? []) builder.addStringOption(defineOption(command, option));
  return builder.toJSON();
}
