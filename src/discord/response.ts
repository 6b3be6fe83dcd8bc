import type { ModalBuilder } from "@discordjs/builders";
import type { APIApplicationCommandOptionChoice } from "discord.js";
import type { Answer, Input } from "../app/action.ts";
import type { App } from "../app/app.ts";
import type { Card, View } from "../core/view.ts";
import { say } from "../core/words/say.ts";
import { clip } from "../core/words/text.ts";
import { draw } from "../pictures/studio.ts";
import { renderForm, renderSuggestions } from "./forms.ts";
import { type File, type Message, renderRefusal, renderView } from "./render.ts";

export type Body = Message | { content: string };

/** A public message, drawn only once the reply has gone. */
type FollowUp = () => Promise<Message>;

/** What Discord is sent in answer to an interaction. */
export type Response =
  | { kind: "message"; body: Body; private: boolean; followUp?: FollowUp }
  | { kind: "update"; body: Body; followUp?: FollowUp }
  | { kind: "modal"; modal: ModalBuilder }
  | { kind: "choices"; choices: APIApplicationCommandOptionChoice<string>[] };

/** A picture that is not ready this long after the action arrived is left out. */
const pictureDeadlineMs = 1800;

async function pictureOf(
  app: App,
  locale: string,
  { picture }: Card,
  index: number,
  deadline: number,
): Promise<File | undefined> {
  if (!picture) return undefined;
  try {
    const attachment = await draw(locale, picture.drawing, deadline);
    const name = `${picture.drawing.kind}-${index + 1}.png`;
    return attachment && { name, attachment, description: clip(say(locale, picture.alt), 1024) };
  } catch (error) {
    app.log.warn({ err: error }, "A picture could not be drawn");
    return undefined;
  }
}

async function render(app: App, input: Input, answer: Answer, deadline: number): Promise<Response> {
  const { locale } = answer;
  if (input.request.kind === "suggest" || answer.kind === "suggestions") {
    const suggestions = answer.kind === "suggestions" ? answer.suggestions : [];
    return { kind: "choices", choices: renderSuggestions(locale, suggestions) };
  }
  if (answer.kind === "form") return { kind: "modal", modal: renderForm(locale, answer.form, answer.target) };
  if (answer.kind === "refusal") {
    return { kind: "message", body: renderRefusal(locale, answer.reason), private: true };
  }
  const messageOf = async (view: View, by: number): Promise<Message> => {
    const pictures = view.cards.map((card, index) => pictureOf(app, locale, card, index, by));
    return renderView(locale, view, await Promise.all(pictures), answer.stamp);
  };
  const { view, announcement } = answer;
  const body = await messageOf(view, deadline);
  const followUp =
    announcement && ((): Promise<Message> => messageOf(announcement, Date.now() + pictureDeadlineMs));
  return answer.replace
    ? { kind: "update", body, followUp }
    : { kind: "message", body, private: answer.private, followUp };
}

export async function responseTo(app: App, input: Input): Promise<Response> {
  const deadline = Date.now() + pictureDeadlineMs;
  const answer = await app.handle(input);
  try {
    return await render(app, input, answer, deadline);
  } catch (error) {
    const refusal: Answer = { kind: "refusal", reason: app.explain(error, input.id), locale: answer.locale };
    return render(app, input, refusal, deadline);
  }
}
