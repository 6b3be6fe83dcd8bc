// The two bots that the game is measured against. Both answer with a ready-made dashboard.
//   limit: stores nothing
//   plain: does a get and a set on Keyv's default SQLite first
import { readFileSync } from "node:fs";
import { Client, Events, Options } from "discord.js";

const { dashboard: parts, save } = JSON.parse(readFileSync("sample.json", "utf8"));
// discord.js copies plain objects key by key, but takes what has a toJSON as it is.
const ready = (part) => ({ toJSON: () => part });
const dashboard = { embeds: parts.embeds.map(ready), components: parts.components.map(ready) };
let keyv;
if (process.argv[2] === "plain") {
  const [{ default: Keyv }, { default: KeyvSqlite }] = await Promise.all([
    import("keyv"),
    import("@keyv/sqlite"),
  ]);
  keyv = new Keyv({ store: new KeyvSqlite("sqlite://plain.sqlite") });
}

const client = new Client({
  intents: [],
  makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  rest: { api: process.env.DISCORD_API_URL },
});
async function answer(interaction) {
  if (keyv) {
    const stand = (await keyv.get(interaction.user.id)) ?? save;
    await keyv.set(interaction.user.id, {
      ...stand,
      price: interaction.options.getString("amount"),
      action: interaction.id,
    });
  }
  await interaction.reply(dashboard);
}
client.on(Events.InteractionCreate, (interaction) => void answer(interaction));
client.once(Events.ClientReady, () => console.log("The baseline is ready"));
await client.login(process.env.DISCORD_TOKEN);
