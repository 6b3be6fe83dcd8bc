import { expect, test } from "vitest";
import { mockedBot } from "./support/mocked.ts";
import { withoutPictures } from "./support/pictures.ts";
import { wiredDiscord } from "./support/wired.ts";

withoutPictures();

const blue = 1;

function pressBlue(player) {
  const lit = player.screen.controls.filter(({ style }) => style === blue);
  expect(lit, player.screen.text).toHaveLength(1);
  return player.press(lit[0].label);
}

/** Every screen from `/start` until `isThere`, by the blue button alone and in 45 presses at most. */
async function followBlue(player, isThere) {
  const screens = [await player.type("/start")];
  while (!isThere(player.screen)) {
    expect(screens.length).toBeLessThanOrEqual(45);
    screens.push(await pressBlue(player));
  }
  return screens;
}

const isOver = (screen) => screen.field("Score") !== undefined;

test("the blue button plays the week, one idea a day and with no counting, and leads on to a whole Town", async () => {
  const { ada } = await mockedBot();
  const screens = await followBlue(ada, isOver);
  const mornings = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    screens.find((screen) => screen.day === day && screen.field("Today")),
  );
  expect(
    mornings.map(({ text }) => [...text.matchAll(/💡 \*\*(.+?)\.\*\*/g)].map(([, idea]) => idea)),
  ).toEqual(["Making", "Price", "Ice", "Moving", "The shop", "A rival", "Last day"].map((idea) => [idea]));

  const firstDayOf = (isShown) => mornings.find(isShown)?.day;
  const buttons = ["Make", "Price", "Recipe", "Ice by forecast", "Move", "Shop"];
  expect(buttons.map((label) => firstDayOf(({ labels }) => labels.includes(label)))).toEqual([
    1, 2, 3, 3, 4, 5,
  ]);
  expect(firstDayOf((morning) => morning.field("Ice"))).toBe(3);
  expect(firstDayOf(({ text }) => text.includes("Whiskers"))).toBe(6);
  for (const { text, labels } of screens.slice(0, -1)) {
    expect([text, ...labels].join("\n")).not.toMatch(/perk|order|taste test|strawberr|\bcount|haggl/i);
  }

  const targets = new Set(mornings.map(({ text }) => /Your target: \*\*(\$\d+)/.exec(text)[1]));
  expect(targets.size).toBe(1);
  expect(ada.screen.text).toMatch(/(Bronze|Silver)!/);
  expect(ada.screen.text).not.toContain("on the board");
  expect(ada.screen.labels).toEqual([
    "Play Town: 7 days",
    "Play Town: 30 days",
    "Play today’s town",
    "Other games",
    "Play again",
    "Share",
  ]);
  const town = await pressBlue(ada);
  expect(town.text).toMatch(/Day 1 of 7.*Choose one perk.*Normal/s);
});

test("/start asks in private before it ends a Town under way, and Keep it keeps it", async () => {
  const { ada } = await mockedBot();
  await ada.typeAll("/play game:town", "/buy lemons:3");
  const question = await ada.type("/start");
  expect([question.private, question.text]).toEqual([true, expect.stringContaining("End your Town stand?")]);
  expect((await ada.press("Keep it")).field("Lemons")).toMatch(/^3 /);

  const asked = await ada.type("/start");
  expect((await ada.press("End it and start anew")).text).toMatch(/Day 1 of 7.*First week/s);
  await ada.type("/buy lemons:2");
  expect((await ada.press("End it and start anew", asked)).field("Lemons")).toMatch(/^2 /);
});

test("/start takes the place of an untouched Town at once, resumes its own week, and leaves Classic alone", async () => {
  const { ada } = await mockedBot();
  await ada.typeAll("/buy lemons:7", "/play game:town");
  expect((await ada.type("/start")).text).toContain("First week");
  await ada.type("/buy lemons:2");
  expect((await ada.type("/play game:classic")).field("Lemons")).toBe("7");
  expect((await ada.type("/start")).field("Lemons")).toMatch(/^2 /);
});

test("over the wire, /start is registered and its blue button plays a day", async () => {
  const { discord, ada, start } = await wiredDiscord();
  await start();
  expect(discord.commands.get("global").map(({ name }) => name)).toContain("start");
  const [welcome, , sold, morning] = await followBlue(
    ada,
    (screen) => screen.day === 2 && screen.field("Today"),
  );
  expect(welcome.text).toMatch(/Your target.*Making/s);
  expect(sold.text).toMatch(/you sold \d+ cups/);
  expect(morning.text).toContain("**Price.**");
});
