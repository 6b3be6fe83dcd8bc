import {
  SlashCommandBuilder,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  SlashCommandUserOption,
} from "@discordjs/builders";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Command, Option } from "../app/command.ts";
import { say, supportedLocale } from "../core/words/say.ts";
import { t } from "../core/words/text.ts";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

interface Describable {
  setName(name: string): unknown;
  setDescription(description: string): unknown;
  setDescriptionLocalizations(translations: LocalizationMap): unknown;
}

const translated = Object.values(Locale).filter((locale) => !supportedLocale(locale).startsWith("en"));
const english = (key: string): string => say("en-US", t(key));

function translations(key: string): LocalizationMap {
  return Object.fromEntries(translated.map((locale) => [locale, say(locale, t(key))]));
}

/** Names stay in English, so that help and refusals can quote them in any language. */
function described<Builder extends Describable>(builder: Builder, name: string, key: string): Builder {
  builder.setName(name);
  builder.setDescription(english(key));
  builder.setDescriptionLocalizations(translations(key));
  return builder;
}

function addOption(builder: SlashCommandBuilder, { name, choices, suggests, person }: Option): void {
  const key = `option-${builder.name}-${name}`;
  if (person) {
    builder.addUserOption(described(new SlashCommandUserOption(), name, key).setRequired(true));
    return;
  }
  const option = described(new SlashCommandStringOption(), name, key).setAutocomplete(suggests ?? false);
  for (const value of choices ?? []) {
    option.addChoices({
      value,
      name: english(`${name}-${value}`),
      name_localizations: translations(`${name}-${value}`),
    });
  }
  builder.addStringOption(option);
}

export function define({ name, needsServer, options = [], subcommands = [] }: Command): Definition {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const builder = described(new SlashCommandBuilder(), name, `command-${name}`)
    .setContexts(needsServer ? [Guild] : [Guild, BotDM, PrivateChannel])
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
  for (const option of options) addOption(builder, option);
  for (const sub of subcommands) {
    builder.addSubcommand(described(new SlashCommandSubcommandBuilder(), sub, `command-${name}-${sub}`));
  }
  return builder.toJSON();
}
