import { expect, test } from "vitest";
import { bits } from "./support/channels.ts";
import { channel, holdPost, hour, isPost, postingBot, server, turnOn } from "./support/posts.ts";
import { minute } from "./support/time.ts";
import { failWrites } from "./support/trouble.ts";

const second = 1000;

async function dueBot() {
  const bot = await postingBot();
  await turnOn(bot.mo);
  bot.pass(31 * minute);
  return bot;
}

/** Answers the next so many posts in Discord's place. */
function answerPosts(discord, times, answer) {
  let left = times;
  discord.intercept = (call) => (isPost(call) && left-- > 0 ? answer(call) : undefined);
}

const limited = (seconds) => ({
  status: 429,
  json: { retry_after: seconds },
  headers: { "retry-after": String(seconds) },
});

test.each([
  ["is deleted", (channels) => channels.delete(channel)],
  ["is hidden", (channels) => channels.add(channel, server, [{ id: server, deny: bits.view }])],
  [
    "is in a server that has removed the bot",
    (channels) => Object.assign(channels.server(server), { hasBot: false }),
  ],
])("a channel that %s turns the post off, and the panel says why", async (_, lose) => {
  const { discord, mo, saves, after, tries, posts, status, nextMorning } = await dueBot();
  lose(discord.channels);
  await after(0);
  await nextMorning();
  expect(tries()).toBe(1);
  expect(await status()).toContain("Turned off: its channel was deleted");
  expect((await saves.keyv.get("discord:post-hour:9")).data).toEqual([]);

  discord.channels.server(server).hasBot = true;
  expect((await turnOn(mo, "71")).field("Daily post")).not.toContain("⚠️");
  await nextMorning();
  expect(posts).toMatchObject([{ channel: "71" }]);
});

test("a missing permission costs one call a day, even across a restart, and the post goes once it is given", async () => {
  const bot = await dueBot();
  const { discord, after, tries, posts, status, nextMorning } = bot;
  discord.channels.add(channel, server, [{ id: server, deny: bits.send }]);
  await after(0);
  await (await postingBot(bot)).after(hour);
  expect(tries()).toBe(1);
  expect(await status()).toContain("the bot lacks a permission");
  discord.channels.add(channel, server);
  await nextMorning();
  expect(posts).toHaveLength(1);
  expect(await status()).not.toContain("⚠️");
});

test("any other refusal is logged, shown, and not tried again that day", async () => {
  const { discord, after, tries, status, logs } = await dueBot();
  answerPosts(discord, 1, () => ({ status: 400, json: { code: 200000, message: "Blocked by AutoMod" } }));
  await after(0);
  await after(hour);
  expect(tries()).toBe(1);
  expect(await status()).toContain("Discord refused the last one");
  expect(JSON.stringify(logs)).toContain("Blocked by AutoMod");
});

test("a 429 is waited out however long it is, and holds up no other server", async () => {
  const { discord, mo, after, posts } = await postingBot();
  await turnOn(mo);
  await turnOn(mo.in("600000000000000002"), "71");
  answerPosts(discord, 1, () => limited(600));
  await after(hour);
  await after(9 * minute);
  expect(posts).toHaveLength(1);
  await after(2 * minute);
  expect(posts.map((post) => post.channel).sort()).toEqual([channel, "71"]);
});

test.each([
  ["a 500 before it is posted", () => ({ status: 500 })],
  ["a 502 after it is posted", (call, channels) => channels.request(call) && { status: 502 }],
  ["a connection cut after it is posted", (call, channels) => channels.request(call) && { cut: true }],
  ["a 401", () => ({ status: 401, json: { code: 0, message: "401: Unauthorized" } })],
])("after %s, it is tried again half a minute later, and is there once", async (_, answer) => {
  const { discord, after, tries, posts, status } = await dueBot();
  answerPosts(discord, 1, (call) => answer(call, discord.channels));
  await after(0);
  await after(20 * second);
  expect(tries()).toBe(1);
  await after(15 * second);
  await after(hour);
  expect([tries(), posts.length]).toEqual([2, 1]);
  expect(await status()).not.toContain("⚠️");
});

test("a long outage costs only the few posts that met it", async () => {
  const { discord, mo, after, posts } = await postingBot();
  for (let count = 1; count <= 8; count++) await turnOn(mo.in(`60000000000000001${count}`), `8${count}`);
  answerPosts(discord, Infinity, () => ({ status: 503 }));
  await after(hour);
  await after(minute);
  discord.intercept = () => undefined;
  await after(hour);
  expect(posts).toHaveLength(4);
});

test("two processes that reach for a post together send it once", async () => {
  const bot = await dueBot();
  const other = await postingBot(bot);
  await Promise.all([bot.after(0), other.after(0)]);
  await Promise.all([bot.after(minute), other.after(0)]);
  expect(bot.tries()).toBe(1);
});

test.each([false, true])(
  "a post whose process dies while sending (arrived: %s) is finished by another, once the lease is out",
  async (arrives) => {
    const bot = await dueBot();
    const other = await postingBot(bot);
    const held = holdPost(bot.discord, arrives);
    const dying = bot.after(0);
    await held.reached();
    bot.kill();
    held.letGo();
    await dying;
    await other.after(0);
    expect(bot.tries()).toBe(1);
    await other.after(minute);
    await other.after(hour);
    expect([bot.tries(), bot.posts.length]).toEqual([2, 1]);
  },
);

test("once Discord may have forgotten the nonce, a post in doubt is given up, and the panel says so", async () => {
  const { database, after, tries, status, posts, nextMorning } = await dueBot();
  const mend = failWrites(database, /sentAt/);
  await after(0);
  mend();
  await after(4 * minute);
  expect(tries()).toBe(1);
  expect(await status()).toContain("may not have arrived");
  await nextMorning();
  expect(posts).toHaveLength(2);
});

test("a process that was paused after its claim does not send what another has sent since", async () => {
  const bot = await dueBot();
  const other = await postingBot(bot);
  const { swap } = bot.database;
  bot.database.swap = async (rows) => {
    const written = await swap(rows);
    bot.database.swap = swap;
    await other.after(minute);
    bot.pass(10 * minute);
    return written;
  };
  await bot.after(0);
  expect(bot.posts).toHaveLength(1);
});

test("nothing is sent unless its claim is saved, and it goes when the store is back", async () => {
  const { database, after, posts } = await dueBot();
  const mend = failWrites(database, /nonce/);
  await after(0);
  expect(posts).toEqual([]);
  mend();
  await after(hour);
  expect(posts).toHaveLength(1);
});

test("a post is never on without being in the timetable", async () => {
  const { mo, database, status } = await postingBot();
  await mo.type("/server");
  failWrites(database, /post-hour/);
  expect((await mo.pick("Daily post", channel)).refusal).toBeDefined();
  expect(await status()).toContain("Off");
});
