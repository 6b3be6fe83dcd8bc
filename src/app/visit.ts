import { randomBytes } from "node:crypto";
import type { Context } from "../core/game.ts";
import { timeOf } from "../core/snowflake.ts";
import type { View } from "../core/view.ts";
import { supportedLocale } from "../core/words.ts";
import type { Changer, Document, Store } from "../store/store.ts";
import type { Input, Screen } from "./input.ts";
import { newPlayer, type Player, playerDocument } from "./players.ts";

/** Discord's players and the local game's share a database, but no saves. */
export type Realm = "discord" | "local";

/** One action under way: who is acting, and their way to the store until the deadline. */
export class Visit {
  readonly input: Input;
  readonly #store: Store;
  readonly #realm: Realm;
  readonly #deadline: number;
  player: Player;

  constructor(input: Input, store: Store, realm: Realm, deadline: number) {
    this.input = input;
    this.#store = store;
    this.#realm = realm;
    this.#deadline = deadline;
    this.player = newPlayer(input.person.id);
  }

  get locale(): string {
    return supportedLocale(this.input.locale);
  }

  get context(): Context {
    return {
      player: this.input.person,
      locale: this.locale,
      now: timeOf(this.input.id),
      startedAt: Math.floor(performance.timeOrigin),
      newSeed: (): string => randomBytes(12).toString("base64url"),
    };
  }

  read<Data>(document: Document<Data>): Promise<Data | undefined> {
    return this.#store.read(this.#inRealm(document), this.#deadline);
  }

  update<Data, Result>(document: Document<Data>, change: Changer<Data, Result>): Promise<Result> {
    return this.#store.update(this.#inRealm(document), change, this.#deadline);
  }

  async loadPlayer(): Promise<void> {
    this.player = (await this.read(playerDocument(this.input.person.id))) ?? this.player;
  }

  async changePlayer(change: (player: Player) => Player): Promise<void> {
    const { id } = this.input.person;
    this.player = await this.update(playerDocument(id), (saved) => {
      const player = change(saved ?? newPlayer(id));
      return { save: player, result: player };
    });
  }

  /** A screen for this player's eyes, such as a menu. It never takes the place of a public message. */
  privately(view: View): Screen {
    return { kind: "screen", view, private: true, replace: this.input.source === "private" };
  }

  #inRealm<Data>({ key, schema }: Document<Data>): Document<Data> {
    return { key: `${this.#realm}:${key}`, schema };
  }
}
