import type { Interaction } from "discord.js";
import type { App } from "../app/app.ts";
import { respond } from "./deliver.ts";

const idsRemembered = 5000;

/** Answers each interaction once, although the gateway may deliver it twice, and knows what is in flight. */
export class Dispatcher {
  readonly #app: App;
  readonly #inFlight = new Set<Promise<void>>();
  #recent = new Set<string>();
  #older = new Set<string>();

  constructor(app: App) {
    this.#app = app;
  }

  dispatch(interaction: Interaction): void {
    const { id } = interaction;
    if (this.#recent.has(id) || this.#older.has(id)) return;
    if (this.#recent.size >= idsRemembered) [this.#older, this.#recent] = [this.#recent, new Set()];
    this.#recent.add(id);
    const answering = respond(this.#app, interaction)
      .catch((error: unknown) => {
        // The error itself holds the request's address, and so the interaction's token.
        const reason = error instanceof Error ? error.message : String(error);
        this.#app.log.warn({ action: id, reason }, "A reply did not reach Discord");
        // A second delivery may yet be answered; the save knows that the move was made.
        this.#recent.delete(id);
      })
      .finally(() => this.#inFlight.delete(answering));
    this.#inFlight.add(answering);
  }

  async finish(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }
}
