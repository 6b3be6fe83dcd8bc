import type { Logger } from "pino";
import { Refusal } from "../core/refusal.ts";
import type { Values } from "../core/view.ts";
import type { Store } from "../store/store.ts";
import { KeyedQueue } from "../util/queue.ts";
import type { Action } from "./action.ts";
import type { Command } from "./command.ts";
import { explain } from "./faults.ts";
import { Courier } from "./records/courier.ts";
import type { Reply } from "./reply.ts";
import { press } from "./runs/entering.ts";
import { patienceMs, type Realm, Saves } from "./saves.ts";
import { Turn } from "./turn.ts";

/** Beyond these an action is refused at once, since it could not be answered in time. */
const mostWaiting = { ofOnePlayer: 100, inAll: 1000 };

/** The whole game, for any front end: an action goes in, and a reply comes out. */
export class App {
  readonly commands: Command[];
  readonly log: Logger;
  readonly saves: Saves;
  readonly courier: Courier;
  readonly #store: Store;
  /** Keeps one player's quick actions in the order that they were made. */
  readonly #turns = new KeyedQueue();
  #waiting = 0;

  constructor(commands: Command[], store: Store, realm: Realm, log: Logger) {
    this.commands = commands;
    this.#store = store;
    this.log = log;
    this.saves = new Saves(store, realm);
    this.courier = new Courier(this.saves, log);
  }

  /** Never rejects: whatever goes wrong becomes a refusal. */
  async handle(action: Action): Promise<Reply> {
    const saves = new Saves(this.#store, this.saves.realm, Date.now() + patienceMs);
    const turn = new Turn(action, saves, this.courier, this.log);
    this.#waiting++;
    try {
      if (this.#waiting > mostWaiting.inAll) throw new Refusal("store-busy");
      if (this.#turns.lengthOf(action.person.id) >= mostWaiting.ofOnePlayer) {
        throw new Refusal("too-many-waiting", { most: mostWaiting.ofOnePlayer });
      }
      return await this.#turns.run(action.person.id, async () => {
        await this.#prepare(turn);
        return this.#route(turn);
      });
    } catch (error) {
      return { kind: "refusal", locale: turn.locale, reason: explain(this.log, error, action.id) };
    } finally {
      this.#waiting--;
    }
  }

  async #prepare(turn: Turn): Promise<void> {
    await turn.loadProfile();
    if (!turn.profile.deleting) return;
    await turn.waitBrieflyFor(this.courier.runErrands(turn.action.person.id));
    await turn.loadProfile();
    if (turn.profile.deleting) throw new Refusal("data-still-deleting");
  }

  async #route(turn: Turn): Promise<Reply> {
    const { request } = turn.action;
    if (request.kind === "command") return this.#run(turn, request.name, request.values);
    if (request.kind === "suggest") {
      const suggestions = await this.#command(request.name).suggest?.(turn, request.field, request.values);
      return { kind: "suggestions", locale: turn.locale, suggestions: suggestions ?? [] };
    }
    const { press: pressed, values } = request;
    if (!pressed) throw new Refusal("press-unknown");
    if ("command" in pressed) return this.#run(turn, pressed.command, { ...pressed.options, ...values });
    return press(turn, pressed, values);
  }

  #run(turn: Turn, name: string, values: Values): Promise<Reply> {
    const command = this.#command(name);
    if (command.needsServer && !turn.action.server) throw new Refusal("needs-server");
    for (const { name: option, choices: offered } of command.options ?? []) {
      const [value, choices] = [values[option], offered?.map((choice) => choice.value)];
      if (choices && value !== undefined && !choices.includes(value)) {
        throw new Refusal("choice-unknown", { option, choices });
      }
    }
    return command.run(turn, values);
  }

  #command(name: string): Command {
    const command = this.commands.find((candidate) => candidate.name === name);
    if (!command) throw new Refusal("command-unknown");
    return command;
  }
}
