import { expect, test } from "vitest";
import { mockedBot } from "./support/mocked.ts";
import { wiredDiscord } from "./support/wired.ts";

test("over the wire: partners race at one stand, and the dashboard says who did what", async () => {
  const { ada, discord, start } = await wiredDiscord();
  await start();
  const bo = discord.player("Bo");
  const invitation = await ada.invite(bo);
  expect((await discord.player("Eve").press("Join", invitation)).refusal).toContain("for someone else");
  expect((await bo.press("Join", invitation)).embeds[0].title).toContain("Co-op · Day 1");
  const race = await Promise.all([ada.type("/buy sugar:150"), bo.type("/buy sugar:150")]);
  expect(race.filter(({ refusal }) => refusal)).toHaveLength(1);
  await ada.type("/price amount:2");
  const ready = await bo.choose("1", await bo.type("/stand"));
  expect(ready.field("Partners")).toBe("Ada set the price.\nBo made pitchers.");
  expect((await discord.player("Eve").press("Sell", ready)).refusal).toContain("no seat");
  const sales = await Promise.all([ada.press("Sell", ready), bo.press("Sell", ready)]);
  expect(sales.map(({ day, text }) => [day, /sold 8 cups/.test(text)])).toEqual([
    [1, true],
    [1, true],
  ]);
});

test("a stand has four seats, anyone can leave, and the last one out closes it", async () => {
  const { ada, discord, saves } = await mockedBot();
  await ada.type("/play game:town");
  const guests = ["Bo", "Cy", "Di", "Ed"].map((name) => discord.player(name));
  const invitations = [];
  for (const guest of guests) invitations.push(await ada.invite(guest));
  const joins = await Promise.all(guests.map((guest, index) => guest.press("Join", invitations[index])));
  expect(joins.map(({ refusal }) => refusal?.includes("4 seats"))).toEqual([
    undefined,
    undefined,
    undefined,
    true,
  ]);
  for (const player of [ada, ...guests.slice(0, 3)]) {
    await player.press("Leave", await player.type("/stand"));
    expect((await player.press("Leave")).private).toBe(true);
  }
  expect((await ada.type("/stand")).embeds[0].title).toContain("Town");
  expect(await saves.query("SELECT key FROM keyv WHERE key LIKE '%coop%'")).toEqual([]);
  expect((await guests[3].press("Join", invitations[3])).refusal).toContain("gone");
});

test("a partner is another player", async () => {
  const { ada, discord } = await mockedBot();
  for (const reply of [await ada.invite(ada), await ada.invite(discord.player("Bot"), true)]) {
    expect(reply.refusal).toContain("not yourself, and not a bot");
  }
});

test("a finished co-op can still be reached, and /coop there opens a new one", async () => {
  const { ada, discord, saves } = await mockedBot();
  const bo = discord.player("Bo");
  const invitation = await ada.invite(bo);
  await bo.press("Join", invitation);
  const key = `discord:run:coop:${invitation.interaction.id}`;
  await saves.patch(key, { stand: { ...(await saves.keyv.get(key)).data.state.stand, phase: "over" } });
  expect((await bo.press("Join", await ada.invite(bo))).labels).toContain("Buy");
  expect((await bo.type("/play")).controls.at(-1).options).toHaveLength(2);
});

test("the last partner is warned that the stand will go, even if the other left after the question", async () => {
  const { ada, discord } = await mockedBot();
  const bo = discord.player("Bo");
  const stand = await bo.press("Join", await ada.invite(bo));
  for (const player of [ada, bo])
    expect((await player.press("Leave", stand)).text).toContain("others play on");
  await bo.press("Leave");
  expect((await ada.press("Leave")).text).toContain("erases this game");
  expect((await ada.press("Stay")).embeds[0].title).toContain("Co-op");
  expect((await ada.press("Leave")).text).toContain("erases this game");
  expect((await ada.press("Leave")).text).toContain("You have left");
});

test("a day that a partner played is shown with the next move, once", async () => {
  const { ada, discord, saves } = await mockedBot();
  const bo = discord.player("Bo");
  const invitation = await ada.invite(bo);
  await bo.press("Join", invitation);
  const key = `discord:run:coop:${invitation.interaction.id}`;
  const { stand } = (await saves.keyv.get(key)).data.state;
  await saves.patch(key, { stand: { ...stand, owned: ["register"], seed: "no-surprise" } });
  await bo.choose("1");
  expect((await bo.press("Sell")).text).not.toContain("A partner");
  await bo.type("/price amount:2");
  expect((await ada.type("/price amount:3")).text).toMatch(
    /A partner opened the stand on day 1.*sold 8 cups/s,
  );
  expect((await ada.type("/stand")).text).not.toContain("sold 8 cups");
});
