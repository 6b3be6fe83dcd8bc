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
