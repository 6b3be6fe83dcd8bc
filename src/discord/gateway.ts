import type { APIInteraction, REST } from "discord.js";
import type { Action } from "../app/action.ts";
import type { App } from "../app/app.ts";
import type { Reply } from "../app/reply.ts";
import { supportedLocale } from "../core/words/say.ts";
import { t } from "../core/words/text.ts";
import { RecentMap } from "../util/recent.ts";
import { within } from "../util/within.ts";
import { Delivery } from "./deliver.ts";
import { announcementOf, payloadOf, pictureWaitMs } from "./payload.ts";
import { readAction } from "./read.ts";

/** Discord waits 3 s for a first response. Deferring costs a second, rate-limited call, so it is a last resort. */
const deferAfterMs = 2400;

/** A wait shorter than this is part of any press. */
const noticedWaitMs = 250;

/** Takes interactions as the gateway brings them, and answers each once, although it may bring one twice. */
export class Gateway {
  readonly #app: App;
  readonly #rest: REST;
  readonly #inFlight = new Set<Promise<void>>();
  readonly #received = new RecentMap<true>(5000);
  /** By player: how long their last screen took, and of which run it was. */
  readonly #waits = new RecentMap<{ run: string | undefined; waited: number }>(5000);

  constructor(app: App, rest: REST) {
    this.#app = app;
    this.#rest = rest;
  }

  receive(interaction: APIInteraction): void {
    const { id } = interaction;
    if (this.#received.get(id)) return;
    this.#received.set(id, true);
    const answering = this.#answer(interaction)
      .catch((error: unknown) => {
        // The error itself holds the request's address, and so the interaction's token.
        const reason = error instanceof Error ? error.message : String(error);
        this.#app.log.warn({ action: id, reason }, "A reply did not reach Discord");
        // A second delivery may yet be answered; the save knows that the move was made.
        this.#received.delete(id);
      })
      .finally(() => this.#inFlight.delete(answering));
    this.#inFlight.add(answering);
  }

  async finish(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  async #answer(interaction: APIInteraction): Promise<void> {
    const action = readAction(interaction);
    if (!action) return;
    const { log } = this.#app;
    const madeAt = Date.now();
    const delivery = new Delivery(this.#rest, interaction);
    const coming = this.#app.handle({ ...action, waited: this.#takeWait(action) });
    const reply = await inTime(coming, action, delivery, madeAt + deferAfterMs);
    await delivery.reply(await payloadOf(log, action, reply, madeAt + pictureWaitMs));
    const waited = Date.now() - madeAt;
    if (reply.kind === "screen" && waited >= noticedWaitMs)
      this.#waits.set(action.person.id, { run: reply.origin?.run, waited });
    const announcement = await announcementOf(log, reply);
    if (announcement) await delivery.post(announcement);
  }

  #takeWait({ person, request }: Action): number | undefined {
    const wait = this.#waits.get(person.id);
    if (!wait || request.kind !== "press" || !request.press || !("origin" in request.press)) return undefined;
    this.#waits.delete(person.id);
    return wait.run === request.press.origin.run ? wait.waited : undefined;
  }
}

/** Defers, if the reply is not ready by `deadline`. Suggestions and forms cannot be deferred, and are given up. */
async function inTime(
  coming: Promise<Reply>,
  action: Action,
  delivery: Delivery,
  deadline: number,
): Promise<Reply> {
  const prompt = await within(coming, deadline - Date.now());
  if (prompt) return prompt;
  const busy: Reply = { kind: "refusal", locale: supportedLocale(action.locale), reason: t("store-busy") };
  if (action.request.kind === "suggest") return busy;
  await delivery.defer();
  const late = await coming;
  return late.kind === "form" ? { ...busy, locale: late.locale } : late;
}
