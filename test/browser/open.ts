import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { chatOn, launchChromium } from "../support/chromium.ts";
import { localGame } from "../support/local.ts";

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A page that fails its test if it throws, or asks for anything from outside `origin`. */
export async function watchedPage(origin, options = {}) {
  const page = await browser.newPage({ locale: "en-US", ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    if (!request.url().startsWith(origin) && !request.url().startsWith("data:")) problems.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  return page;
}

export async function openChat(options) {
  const game = await localGame();
  const page = await watchedPage(game.address, options);
  const chat = chatOn(page);
  await chat.answered(() => page.goto(game.address));
  return { ...game, page, chat };
}
