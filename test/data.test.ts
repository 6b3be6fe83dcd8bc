import { expect, test, vi } from "vitest";
import { mockedBot } from "./support/mocked.ts";
import { clockOf, day, minute } from "./support/time.ts";
import { townOf } from "./support/town.ts";

/** Zelda has played everything, with Bo, and is the street's champion. */
async function afterPlayingEverything() {
  const bot = await mockedBot();
  const { discord, saves } = bot;
  const wait = clockOf(discord);
  const [zelda, bo] = [discord.player("Zelda"), discord.player("Bo")];
  await zelda.typeAll("/buy lemons:7", "/lesson", "/coffee", "/settings");
  await zelda.fill("Name my stand", { name: "Zelda's Zest" });
  const elsewhere = zelda.in("600000000000000002");
  await (await townOf({ saves, ada: elsewhere }, "days:7")).patch({
    day: 7,
    cash: 40_000,
    owned: ["register"],
    seed: "no-surprise",
  });
  await elsewhere.press("Sell anyway", await elsewhere.type("/sell"));
  await bo.press("Join", await zelda.invite(bo));
  await zelda.type("/buy lemons:3");
  await zelda.press("Start", await bo.press("Join", await zelda.type("/duel")));
  for (const player of [zelda, bo])
    await player.press("Sell", await player.choose("1", await player.type("/stand")));
  for (const [player, pitchers] of [
    [zelda, "3"],
    [bo, "1"],
  ]) {
    await player.press("Join", await player.type("/street"));
    await player.press("Sell", await player.choose(pitchers));
  }
  wait(7 * day);
  expect((await bo.type("/street")).text).toMatch(/Champion of season 1: .*Zelda/);
  const traces = async () =>
    (
      await saves.query("SELECT key FROM keyv WHERE key || value LIKE ? OR value LIKE '%Zelda%'", [
        `%${zelda.id}%`,
      ])
    ).map(({ key }) => key);
  return { ...bot, zelda, bo, wait, traces };
}

test("/data export privately sends every document that mentions the player, and nothing of others", async () => {
  const { zelda, bo, traces } = await afterPlayingEverything();
  const reply = await zelda.type("/data export");
  const text = String(reply.files["lemonade-stand-data.json"]);
  const { player, games, boards } = JSON.parse(text);
  expect([reply.private, player.settings.standName, games[`classic:${zelda.id}`].state.lemons]).toEqual([
    true,
    "Zelda's Zest",
    7,
  ]);
  const exported = [
    `player:${zelda.id}`,
    ...Object.keys(games).map((id) => `run:${id}`),
    ...Object.keys(boards).map((key) => `board:${key}`),
  ];
  expect(exported.map((key) => `keyv:discord:${key}`).sort()).toEqual((await traces()).sort());
  expect(text).not.toMatch(new RegExp(`${bo.id}|"Bo"|"seed"`));
});

test("/data delete asks, then leaves no trace, and the others play on", async () => {
  const { zelda, bo, traces } = await afterPlayingEverything();
  const question = await zelda.type("/data delete");
  expect([question.private, (await traces()).length > 10]).toEqual([true, true]);
  expect((await zelda.press("Delete everything")).text).toContain("Nothing is stored");
  expect(await traces()).toEqual([]);
  const menu = await bo.type("/play");
  for (const { value } of menu.controls.find(({ options }) => options).options) {
    expect((await bo.choose(value, menu)).refusal).toBeUndefined();
  }
  expect((await zelda.type("/stand")).field("Cash")).toBe("$100.00");
});

test("a deletion that fails part way says so, and can be tried again", async () => {
  const { zelda, database, traces } = await afterPlayingEverything();
  await zelda.type("/data delete");
  vi.spyOn(database, "swap").mockRejectedValueOnce(new Error("disk I/O error"));
  expect((await zelda.press("Delete everything")).refusal).toContain("try again");
  await zelda.press("Delete everything");
  expect(await traces()).toEqual([]);
});

test("an old question deletes nothing, and a new one deletes even a corrupt stand", async () => {
  const { ada, discord, saves } = await mockedBot();
  const wait = clockOf(discord);
  await ada.typeAll("/stand", "/data delete");
  await saves.query("UPDATE keyv SET value = 'spoilt'");
  wait(11 * minute);
  expect((await ada.press("Delete everything")).refusal).toContain("expired");
  await ada.press("Delete everything", await ada.type("/data delete"));
  expect((await ada.type("/stand")).day).toBe(1);
});
