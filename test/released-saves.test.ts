import { join } from "node:path";
import { expect, test } from "vitest";
import { boardDocument } from "../src/app/records/boards.ts";
import { playerDocument } from "../src/app/records/profile.ts";
import { runDocument } from "../src/app/runs/run.ts";
import { restoreBackup } from "../src/store/backup.ts";
import format1 from "./fixtures/format-1.json" with { type: "json" };
import { mockedBot } from "./support/mocked.ts";
import { clockOf } from "./support/time.ts";

// format-1.gz is a backup of real games, and format-1.json what their screens showed. Never remake either.
async function restored() {
  const bot = await mockedBot();
  await restoreBackup(bot.database, join(import.meta.dirname, "fixtures/format-1.gz"), false);
  clockOf(bot.discord, format1.savedAt + 1000);
  return bot;
}

test("every document of format 1 opens whole", async () => {
  const { saves } = await restored();
  const documents = { run: runDocument, player: playerDocument, board: boardDocument };
  const opened = new Set();
  for (const { key } of await saves.query("SELECT key FROM keyv WHERE key LIKE 'keyv:discord:%'")) {
    const [, , kind, ...id] = key.split(":");
    const { data } = await saves.keyv.get(key.replace("keyv:", ""));
    expect(documents[kind](id.join(":")).schema.parse(data)).toMatchObject(data);
    opened.add(kind === "run" ? id[0] : kind);
  }
  expect([...opened].sort().join(" ")).toBe("board classic coffee coop duel lesson player street town");
});

test.each(format1.stands)("$title shows what it did", async ({ player: id, title, cash }) => {
  const screen = await (await restored()).discord.player("Ada", { id }).type("/stand");
  expect([screen.embeds.at(-1).title, screen.field("Cash")]).toEqual([title, cash]);
});

test.each(format1.buttons)("the posted button $id works", async ({ player: id, id: custom_id }) => {
  const player = (await restored()).discord.player("Ada", { id });
  const { message } = await player.type("/help");
  const pressed = await player.send(player.interaction(3, { component_type: 2, custom_id }, message));
  expect([pressed.refusal, pressed.text.includes("out of date")]).toEqual([undefined, false]);
});
