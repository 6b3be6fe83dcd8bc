import { expect, test } from "vitest";
import { questionsOf } from "../src/games/lesson/state.ts";
import { mockedBot } from "./support/mocked.ts";

async function inClass() {
  const bot = await mockedBot();
  const { ada, saves } = bot;
  const state = async () => (await saves.keyv.get(`discord:run:lesson:${ada.id}`)).data.state;
  async function answer(isRight) {
    const lesson = await state();
    const { key } = questionsOf(lesson)[lesson.index];
    const slip = isRight ? 0 : 1;
    if (key.type === "choice") return ada.press(ada.screen.labels[(key.right + slip) % key.options.length]);
    if (key.type === "bars") {
      return ada.fill(
        "Build the graph",
        Object.fromEntries(key.heights.map((height, index) => [`bar${index}`, String(height + slip)])),
      );
    }
    const { top, bottom, form } =
      key.type === "money" ? { top: key.money.cents, bottom: 100, form: "decimal" } : key;
    const typed =
      form === "decimal"
        ? (top / bottom + slip).toFixed(2)
        : `${Math.floor(top / bottom) + slip} ${top % bottom}/${bottom}`;
    return ada.fill("Answer", { answer: typed });
  }
  return { ...bot, state, answer };
}

test("a miss gets a hint, a second the worked answer, and only first tries count in /profile", async () => {
  const { ada, answer } = await inClass();
  const first = await ada.type("/lesson");
  expect([first.private, first.text]).toEqual([true, expect.stringContaining("from sample days")]);
  expect((await answer(false)).text).toContain("Here is a hint");
  expect((await answer(false)).text).toContain("Here is how it goes");
  await ada.press("Next");
  await answer(false);
  expect((await ada.type("/lesson")).text).toMatch(/Question 2.*Here is a hint/s);
  expect((await answer(true)).text).toContain("That’s right");
  while (!(await ada.press("Next")).labels.includes("Another round")) await answer(true);
  const [, right, count] = /You got (\d+) of (\d+)/.exec(ada.screen.text).map(Number);
  const marks = [
    ...(await ada.press("Lesson marks", await ada.type("/profile")))
      .field("Right at the first try")
      .matchAll(/: (\d+) of (\d+)/g),
  ];
  const added = (column) => marks.reduce((total, mark) => total + Number(mark[column]), 0);
  expect([right, added(1), added(2)]).toEqual([count - 2, count - 2, count]);
});

test("questions come from the player's own days, and a perfect round earns a badge", async () => {
  const { ada, answer, state, saves } = await inClass();
  await ada.type("/stand");
  const history = [{ day: 9, customers: 37, pitchers: 5, sold: 37, price: 135, cash: 100 }];
  await saves.patch(`discord:run:classic:${ada.id}`, { history });
  await ada.type("/lesson");
  expect((await state()).round.material).toMatchObject({
    own: 1,
    days: [{ day: 9, sold: 37, price: 135, stock: { pitchers: 5, left: 3 } }, {}, {}, {}],
  });
  do await answer(true);
  while (!(await ada.press("Next")).labels.includes("Another round"));
  expect(ada.screen.text).toContain("Scholar");
});
