import { expect, test } from "vitest";
import { openChat } from "./open.ts";

test("commands are read as people type them, or refused with the cause", async () => {
  const { chat, page } = await openChat();
  await page.keyboard.insertText("／ｂｕ");
  await expect.poll(() => page.getByRole("listbox").innerText()).toMatch(/^\/buy/);
  await page.locator("#line").clear();
  await chat.type("／buy 50 lemons", "/recipe 4 1 7", "/play Classic");
  expect(await chat.latest().innerText()).toContain("4 lemons · 1 sugar · 7 water");
  expect(await chat.field("Lemons")).toBe("50");
  for (const [line, refusal] of [
    ["/buy lemons:5 lemons:2", /there twice.*lemons:…/],
    ["/data remove", /\/data export · \/data delete/],
  ]) {
    await page.locator("#line").fill(line);
    await page.keyboard.press("Enter");
    expect(await chat.latest().innerText()).toMatch(refusal);
  }
});

test.each([
  ["es", ["Clásico", "Pueblo"], "dificil", "Difícil", "/play pueblo DIFÍCIL days:7 días"],
  ["ja", ["クラシック", "タウン"], "むず", "むずかしい", "／play　タウン　むずかしい　days：７日間"],
])(
  "in %s, the choices of /play are shown and read in that language",
  async (locale, games, start, hard, line) => {
    const { chat, page, saves } = await openChat({ locale });
    const hints = () => page.getByRole("listbox").getByRole("option").allInnerTexts();
    await page.keyboard.insertText("/play game:");
    await expect.poll(async () => (await hints()).sort()).toEqual(games);
    await page.getByRole("option", { name: games[1] }).click();
    await page.keyboard.insertText(`difficulty:${start}`);
    await expect.poll(hints).toEqual([hard]);
    await page.keyboard.press("Tab");
    await page.keyboard.insertText("region:");
    await expect.poll(hints).toHaveLength(3);
    await page.getByRole("option", { name: /yenes|日本円/ }).click();
    await chat.answered(() => page.keyboard.press("Enter"));
    const townOf = async (player) => (await saves.keyv.get(`local:run:town:${player}`)).data.state;
    expect(await townOf(1)).toMatchObject({ difficulty: "hard", region: "kakigori" });
    await chat.addPlayer("Bo");
    await chat.type(line);
    expect(await townOf(await page.locator("#player").inputValue())).toMatchObject({
      difficulty: "hard",
      days: 7,
    });
  },
);
