import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { Refusal } from "../core/refusal.ts";
import type { Values } from "../core/view.ts";
import { type Text, t } from "../core/words/text.ts";
import { StoreBusy, StoreFailure, UnreadableSave } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { KeyedQueue } from "../util/queue.ts";
import type { Answer, Input, Reply } from "./action.ts";
import type { Command } from "./command.ts";
import { move } from "./runs/move.ts";
import { type Realm, Visit } from "./turn.ts";

/** No write starts later than this after an action arrives, which leaves time to answer within Discord's 3 s. */
const storeDeadlineMs = 2000;

/** Beyond these an action is refused at once, since it could not be answered in time. */
const mostWaiting = { ofOnePlayer: 100, inAll: 1000 };

export class App {
  readonly commands: Command[];
  readonly log: Logger;
  readonly #store: Store;
  readonly #realm: Realm;
  /** Keeps one player's quick actions in the order that they were made. */
  readonly #turns = new KeyedQueue();
  #waiting = 0;

  constructor(commands: Command[], store: Store, realm: Realm, log: Logger) {
    this.commands = commands;
    this.#store = store;
    this.#realm = realm;
    this.log = log;
  }

  /** Never rejects: whatever goes wrong becomes a refusal. */
  async handle(input: Input): Promise<Answer> {
    const visit = new Visit(input, this.#store, this.#realm, this.log, Date.now() + storeDeadlineMs);
    this.#waiting++;
    try {
      if (this.#waiting > mostWaiting.inAll) throw new Refusal("store-busy");
      if (this.#turns.lengthOf(input.person.id) >= mostWaiting.ofOnePlayer) {
        throw new Refusal("too-many-waiting", { most: mostWaiting.ofOnePlayer });
      }
      const reply = await this.#turns.run(input.person.id, async () => {
        await visit.loadPlayer();
        return this.#route(visit);
      });
      return { ...reply, locale: visit.locale };
    } catch (error) {
      return { kind: "refusal", reason: this.explain(error, input.id), locale: visit.locale };
    } finally {
      this.#waiting--;
    }
  }

  /** What to tell the player. Anything but a refusal is logged, under a reference that they are given. */
  explain(error: unknown, action: string): Text {
    if (error instanceof Refusal) return error.reason;
    if (error instanceof StoreBusy) {
      this.log.warn({ action }, error.message);
      return t("store-busy");
    }
    const reference = randomBytes(4).toString("hex");
    this.log.error({ err: error, reference, action }, "An action failed");
    if (error instanceof UnreadableSave) return t(`save-${error.problem}`, { reference });
    return t(error instanceof StoreFailure ? "store-failed" : "unexpected-error", { reference });
  }

  async #route(visit: Visit): Promise<Reply> {
    const { request } = visit.input;
    if (request.kind === "command") return this.#run(visit, request.name, request.values);
    if (request.kind === "suggest") {
      const suggestions = await this.#command(request.name).suggest?.(visit, request.field, request.values);
      return { kind: "suggestions", suggestions: suggestions ?? [] };
    }
    const { target, values } = request;
    if (!target) throw new Refusal("press-unknown");
    if ("command" in target) return this.#run(visit, target.command, { ...target.options, ...values });
    return move(visit, target.stamp.run, { ...target, values });
  }

  #run(visit: Visit, name: string, values: Values): Promise<Reply> {
    const command = this.#command(name);
    if (command.needsServer && !visit.input.server) throw new Refusal("needs-server");
    for (const { name: option, choices } of command.options ?? []) {
      const value = values[option];
      if (choices && value !== undefined && !choices.some((choice) => choice.value === value)) {
        throw new Refusal("choice-unknown", { option, choices: choices.map((choice) => choice.value) });
      }
    }
    return command.run(visit, values);
  }

  #command(name: string): Command {
    const command = this.commands.find((candidate) => candidate.name === name);
    if (!command) throw new Refusal("command-unknown");
    return command;
  }
}
