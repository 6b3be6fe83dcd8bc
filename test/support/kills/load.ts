import { expect } from "vitest";
import { followBlue } from "../daily.ts";
import { Lost } from "./fleet.ts";

/** With two shards, each is on its own. */
const servers = [2n, 3n].map((shard) => String(shard << 22n));

function accepted(reply) {
  expect(reply.refusal).toBeUndefined();
  return reply;
}

/** Players who come, play and go, and what each of them has been told. */
export class Load {
  /** Each has a `player`, and as they come about `lemons`, `score`, `duels`, `onStreet` and `deletion`. */
  people = [];
  isWanted = true;
  #discord;
  #fleet;

  constructor(discord, fleet) {
    this.#discord = discord;
    this.#fleet = fleet;
  }

  /** Resolves once it is no longer wanted, and every game under way has ended. */
  async play() {
    const parts = [
      ...Array(3).fill(this.#shop),
      ...Array(6).fill(this.#playDaily),
      ...Array(2).fill(this.#duel),
      this.#visitStreet,
    ];
    await Promise.all(
      parts.map(async (part, place) => {
        for (let round = place; this.isWanted; round++) await part.call(this, round).catch(unlessLost);
      }),
    );
  }

  #newcomer(round) {
    const player = this.#discord.player(`Player ${this.people.length}.`, { server: servers[round % 2] });
    this.people.push({ player });
    return this.people.at(-1);
  }

  async #shop(round) {
    const person = this.#newcomer(round);
    for (let lemons = 1; lemons <= 50 && this.isWanted; lemons++) {
      const reply = await person.player.in(servers[lemons % 2]).type("/buy lemons:1");
      expect(accepted(reply).field("Lemons")).toBe(String(lemons));
      person.lemons = lemons;
    }
  }

  async #playDaily(round) {
    const person = this.#newcomer(round);
    const { player } = person;
    await player.typeAll("/daily", `/price amount:${1 + (this.people.length % 20) / 10}`);
    await followBlue(player, ({ day }) => day === 3);
    player.server = servers[(round + 1) % 2];
    await followBlue(player, ({ day }) => day === 5);
    // Delivering the last press again would also deliver its results, and leave nothing to the sweep.
    if (round % 3 === 0) this.#fleet.impatient.add(player.id);
    await followBlue(player);
    person.score = player.screen.field("Score");
    if (round % 3 === 1) await this.#delete(person, round);
  }

  async #duel(round) {
    const pair = [this.#newcomer(round), this.#newcomer(round)];
    const [host, guest] = pair.map(({ player }) => player);
    const lobby = accepted(await host.type("/duel"));
    accepted(await guest.press("Join", lobby));
    accepted(await host.press("Start", lobby));
    async function playDay(player) {
      for (const line of ["/buy lemons:5 sugar:2 cups:10", "/make pitchers:1", "/sell"])
        accepted(await player.type(line));
    }
    for (let day = 1; day <= 5; day++) {
      await Promise.all([host, guest].map(playDay));
      guest.server = servers[(round + 1) % 2];
    }
    for (const person of pair) person.duels = 1;
    if (round % 2 === 0) await this.#delete(pair[1], round / 2);
  }

  async #visitStreet(round) {
    const person = this.#newcomer(round);
    const { player } = person;
    const street = accepted(await player.type("/street"));
    if (round % 3 === 0) this.#fleet.impatient.add(player.id);
    accepted(await player.press("Join", street));
    person.onStreet = true;
    for (const price of [1, 2, 3]) accepted(await player.type(`/price amount:${price}`));
    if (round % 3 === 1) await this.#delete(person, round);
  }

  async #delete(person, round) {
    const { player } = person;
    const question = accepted(await player.type("/data delete"));
    if (round % 2 === 0) this.#fleet.impatient.add(player.id);
    person.deletion = "asked";
    accepted(await player.press(question.labels[0]));
    person.deletion = "confirmed";
  }
}

function unlessLost(error) {
  if (!(error instanceof Lost)) throw error;
}
