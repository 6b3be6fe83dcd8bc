import {
  type APIInteraction,
  InteractionResponseType,
  MessageFlags,
  type REST,
  RequestMethod,
  type RouteLike,
  Routes,
} from "discord.js";
import type { Payload } from "./payload.ts";
import type { File, Message } from "./render.ts";

/** The way back to one interaction. Every call that answers a player leaves through here. */
export class Delivery {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  #isDeferred = false;

  constructor(rest: REST, interaction: APIInteraction) {
    this.#rest = rest;
    this.#interaction = interaction;
  }

  /** Buys time for a reply. Whether it may be public is not known yet, so a new message is private. */
  async defer(): Promise<void> {
    await this.#callBack(
      this.#interaction.message
        ? { type: InteractionResponseType.DeferredMessageUpdate }
        : {
            type: InteractionResponseType.DeferredChannelMessageWithSource,
            data: { flags: MessageFlags.Ephemeral },
          },
    );
    this.#isDeferred = true;
  }

  async reply({ json, files }: Payload): Promise<void> {
    if (!this.#isDeferred) return this.#callBack(json, files);
    const { application_id, token, message } = this.#interaction;
    const isMessage = json.type === InteractionResponseType.ChannelMessageWithSource;
    if (!isMessage && json.type !== InteractionResponseType.UpdateMessage)
      throw new Error("Only a message can follow a deferral");
    const { data = {} } = json;
    if (message && isMessage) return this.post({ json: data, files });
    const { flags: _, ...edit } = data;
    await this.#send(RequestMethod.Patch, Routes.webhookMessage(application_id, token), edit, files);
  }

  /** A further message, after the reply. */
  post({ json, files }: Message): Promise<void> {
    const { application_id, token } = this.#interaction;
    return this.#send(RequestMethod.Post, Routes.webhook(application_id, token), json, files);
  }

  #callBack(json: object, files: File[] = []): Promise<void> {
    const { id, token } = this.#interaction;
    return this.#send(RequestMethod.Post, Routes.interactionCallback(id, token), json, files);
  }

  async #send(method: RequestMethod, fullRoute: RouteLike, body: object, files: File[]): Promise<void> {
    await this.#rest.request({ method, fullRoute, body, files, auth: false });
  }
}
