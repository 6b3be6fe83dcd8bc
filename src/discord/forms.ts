import { LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Press } from "../app/action.ts";
import type { Form, FormField, Suggestion } from "../core/view.ts";
import { say } from "../core/words/say.ts";
import { clip } from "../core/words/text.ts";
import { toCustomId } from "./custom-id.ts";

function renderInput(
  locale: string,
  { name, label, hint, example, prefill, required }: FormField,
): LabelBuilder {
  const input = new TextInputBuilder({
    type: ComponentType.TextInput,
    custom_id: name,
    style: TextInputStyle.Short,
    required: required ?? false,
    max_length: 100,
    placeholder: example && say(locale, example),
    value: prefill && say(locale, prefill),
  });
  const description = hint && clip(say(locale, hint), 100);
  return new LabelBuilder({ label: clip(say(locale, label), 45), description }).setTextInputComponent(input);
}

export function renderForm(
  locale: string,
  form: Form,
  press: Press,
): APIModalInteractionResponseCallbackData {
  return new ModalBuilder()
    .setCustomId(toCustomId(press, "origin" in press ? press.origin : undefined))
    .setTitle(clip(say(locale, form.title), 45))
    .addLabelComponents(form.fields.map((field) => renderInput(locale, field)))
    .toJSON();
}

export function renderSuggestions(
  locale: string,
  suggestions: Suggestion[],
): APIApplicationCommandOptionChoice<string>[] {
  return suggestions
    .filter(({ value }) => value.length <= 100)
    .map(({ label, value }) => ({ name: clip(say(locale, label), 100), value }));
}
