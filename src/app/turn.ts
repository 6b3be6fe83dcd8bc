import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { Context } from "../core/game.ts";
import type { View } from "../core/view.ts";
import { supportedLocale } from "../core/words/say.ts";
import type { Changer, Document, Store } from "../store/store.ts";
import { timeOf } from "../util/snowflake.ts";
import type { Input, Screen } from "./action.ts";
import { newPlayer, type Player, playerDocument } from "./records/profile.ts";

/** Discord's players and the local game's share a database, but no saves. */
export type Realm = "discord" | "local";

export function inRealm<Data>(realm: Realm, { key, schema }: Document<Data>): Document<Data> {
  return { key: `${realm}:${key}`, schema };
}

/** One action under way: who is acting, and their way to the store until the deadline. */
export class Visit {
  readonly input: Input;
  readonly log: Logger;
  readonly #store: Store;
  readonly #realm: Realm;
  readonly #deadline: number;
  player: Player;

  constructor(input: Input, store: Store, realm: Realm, log: Logger, deadline: number) {
    this.log = log;
    this.input = input;
    this.#store = store;
    this.#realm = realm;
    this.#deadline = deadline;
    this.player = newPlayer(input.person.id);
  }

  get locale(): string {
    return supportedLocale(this.player.settings.language ?? this.input.locale);
  }

  contextIn(run: string): Context {
    return {
      run,
      player: { ...this.input.person, standName: this.player.settings.standName },
      locale: this.locale,
      now: timeOf(this.input.id),
      startedAt: Math.floor(performance.timeOrigin),
      newSeed: (): string => randomBytes(12).toString("base64url"),
    };
  }

  read<Data>(document: Document<Data>): Promise<Data | undefined> {
    return this.#store.read(inRealm(this.#realm, document), this.#deadline);
  }

  update<Data, Result>(document: Document<Data>, change: Changer<Data, Result>): Promise<Result> {
    return this.#store.update(inRealm(this.#realm, document), change, this.#deadline);
  }

  erase(document: Document<unknown>): Promise<void> {
    return this.#store.erase(inRealm(this.#realm, document), this.#deadline);
  }

  async loadPlayer(): Promise<void> {
    this.player = (await this.read(playerDocument(this.input.person.id))) ?? this.player;
  }

  async changePlayer(change: (player: Player) => Player, id: string = this.input.person.id): Promise<void> {
    const changed = await this.update(playerDocument(id), (saved) => {
      const player = change(saved ?? newPlayer(id));
      return { save: player, result: player };
    });
    if (id === this.input.person.id) this.player = changed;
  }

  /** `inPlace` updates the message that was pressed, unless that would show a screen to the wrong audience. */
  screen(view: View, inPlace = false): Screen {
    const { source } = this.input;
    const needed = view.audience && (view.audience === "player" ? "private" : "public");
    const isPrivate = needed ? needed === "private" : this.player.settings.privateReplies === true;
    return {
      kind: "screen",
      view,
      private: isPrivate,
      replace: inPlace && source !== undefined && source === (needed ?? source),
    };
  }

  /** A screen for this player's eyes, such as a menu. */
  privately(view: View): Screen {
    return this.screen({ ...view, audience: "player" }, true);
  }
}
