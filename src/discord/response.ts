import type { ModalBuilder } from "@discordjs/builders";
import type { APIApplicationCommandOptionChoice } from "discord.js";
import type { App } from "../app/app.ts";
import type { Answer, Input } from "../app/input.ts";
import { renderForm, renderSuggestions } from "./forms.ts";
import { type Message, renderRefusal, renderView } from "./render.ts";

export type Body = Message | { content: string };

/** What Discord is sent in answer to an interaction. */
export type Response =
  | { kind: "message"; body: Body; private: boolean }
  | { kind: "update"; body: Body }
  | { kind: "modal"; modal: ModalBuilder }
  | { kind: "choices"; choices: APIApplicationCommandOptionChoice<string>[] };

function render(input: Input, answer: Answer): Response {
  const { locale } = answer;
  if (input.request.kind === "suggest" || answer.kind === "suggestions") {
    const suggestions = answer.kind === "suggestions" ? answer.suggestions : [];
    return { kind: "choices", choices: renderSuggestions(locale, suggestions) };
  }
  if (answer.kind === "form") return { kind: "modal", modal: renderForm(locale, answer.form, answer.target) };
  if (answer.kind === "refusal") {
    return { kind: "message", body: renderRefusal(locale, answer.reason), private: true };
  }
  const body = renderView(locale, answer.view, answer.stamp);
  return answer.replace ? { kind: "update", body } : { kind: "message", body, private: answer.private };
}

export async function responseTo(app: App, input: Input): Promise<Response> {
  const answer = await app.handle(input);
  try {
    return render(input, answer);
  } catch (error) {
    return render(input, { kind: "refusal", reason: app.explain(error, input), locale: answer.locale });
  }
}
