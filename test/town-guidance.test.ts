import { expect, test } from "vitest";
import { mockedBot } from "./support/mocked.ts";
import { townOf } from "./support/town.ts";

async function town(options) {
  const bot = await mockedBot();
  return { ...bot, ...(await townOf(bot, options)) };
}

const blueButtonOn = ({ controls }) => controls.find(({ style }) => style === 1).label;

test("the blue button leads through making to Sell, and suggests only what the cash covers", async () => {
  const { ada, patch } = await town("seed:a");
  expect(blueButtonOn(await patch({ cash: 700 }))).toMatch(/ 1 pitcher$/);
  expect(blueButtonOn(await ada.type("/buy lemons:5 sugar:2"))).toBe("Make");
  expect(blueButtonOn(await ada.fill("Make"))).toBe("Sell");
});

test("the result stays while the money is counted, and typing adds to what was pressed", async () => {
  const { ada } = await town("seed:a difficulty:hard");
  await ada.choose("3");
  await ada.press("Sell");
  for (const piece of ["$20", "$5", "$1", "$0.25", "$0.25"]) await ada.press(piece);
  expect([ada.screen.text, ada.screen.files]).toEqual([expect.stringContaining("sold 24 cups"), {}]);
  const form = await ada.press("Type it");
  const [bills, coins] = form.data.components.map(({ component }) => component.value);
  expect([bills, coins]).toEqual(["1x$20 1x$5 1x$1", "2x$0.25"]);
  expect((await ada.submit(form, { coins: `${coins} 5 dimes` })).text).toContain("$27.00 is right");
});

test("on Impossible, too many pitchers from the menu costs the fee, and makes what the rest covers", async () => {
  const { ada, state } = await town("seed:a difficulty:impossible");
  expect((await ada.choose("28")).text).toMatch(/paid a \$0.50 fee.*Made 1\d pitchers/);
  const { stock, cash } = await state();
  expect([stock.fruit, stock.sweet, cash < 800]).toEqual([[], [], true]);
});

test("running out of paper cups is told as that", async () => {
  const { ada, patch, finishDay } = await town("seed:a");
  await ada.typeAll("/buy lemons:40 sugar:16", "/make pitchers:8", "/price amount:1");
  await patch({ place: "park" });
  expect((await ada.type("/sell")).text).toContain("you ran out of paper cups");
  await finishDay();
  expect((await ada.type("/report")).text).toContain("buy one for each drink");
});

test("the Buy form knows of the juicer, and of how long supplies keep", async () => {
  const { ada, patch } = await town("difficulty:hard");
  await patch({ owned: ["juicer"] });
  expect((await ada.press("Buy")).data.components[0].description).toMatch(/takes 2.5 · keeps 4 days$/);
});

test("a discount that lowers no price is not announced", async () => {
  const offers = [];
  for (const level of ["easy", "normal"]) {
    const { patch } = await town(`seed:g difficulty:${level}`);
    offers.push((await patch({ day: 2 })).text.includes("On sale"));
  }
  expect(offers).toEqual([false, true]);
});

test("Start over keeps the difficulty, length and region", async () => {
  const { ada, state } = await town("difficulty:hard days:7 region:kakigori");
  await ada.choose("3");
  const menu = await ada.type("/play");
  const { custom_id } = menu.controls.findLast(({ label }) => label === "Start over");
  await ada.send(ada.interaction(3, { component_type: 2, custom_id }, menu.message));
  await ada.press(/End it/);
  expect(await state()).toMatchObject({ difficulty: "hard", days: 7, region: "kakigori", batches: [] });
});
