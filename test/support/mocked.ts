import { join } from "node:path";
import { Client, Events } from "discord.js";
import fc from "fast-check";
import { pino } from "pino";
import { beforeEach, expect, onTestFinished } from "vitest";
import { commands } from "../../commands/index.ts";
import { App } from "../../src/app/app.ts";
import { Visit } from "../../src/app/turn.ts";
import { Dispatcher } from "../../src/discord/gateway.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { botUser, FakeDiscord, token } from "./discord.ts";
import { plainKeyv, temporaryFolder } from "./folders.ts";
import { listen } from "./loopback.ts";

// Games get their seeds from the test's, so that a failure comes back when the test is run again.
let seedsGiven = 0;
beforeEach(() => {
  seedsGiven = 0;
});
const { contextIn } = Visit.prototype;
Visit.prototype.contextIn = function (run) {
  return { ...contextIn.call(this, run), newSeed: () => `${fc.readConfigureGlobal().seed}-${++seedsGiven}` };
};

/** The bot in this process: real discord.js interactions, handed to it with no gateway. */
export async function mockedBot(path = join(temporaryFolder(), "stands.sqlite")) {
  const discord = new FakeDiscord();
  const database = await openSqlite(path);
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const store = new Store(database);
  const app = new App(commands, store, "discord", log);
  const dispatcher = new Dispatcher(app);

  const server = await listen(discord);
  const client = new Client({ intents: [], rest: { api: server.env.DISCORD_API_URL } });
  client.rest.setToken(token);
  client.user = client.users._add(botUser);
  client.on(Events.InteractionCreate, (interaction) => dispatcher.dispatch(interaction));
  discord.deliver = (interaction) => client.actions.InteractionCreate.handle(structuredClone(interaction));

  onTestFinished(async () => {
    await dispatcher.finish();
    await client.destroy();
    server.close();
    await store.close();
    expect(discord.faults).toEqual([]);
  });
  const settled = () => dispatcher.finish();
  return { discord, ada: discord.player("Ada"), app, database, logs, path, settled, saves: plainKeyv(path) };
}
