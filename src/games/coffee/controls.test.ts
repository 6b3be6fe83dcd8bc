import { expect, test } from "vitest";
import { add, control, neededPart, newShop, nextDay, passTime, pause, resume, start, stop } from "./rules.ts";

const ready = newShop("seed", "keys");
const serve = (shop) => shop.queue[0].parts.slice(shop.partsDone).reduce(add, shop);
const running = start({ ...ready, weekday: 2 }, 0);
const shops = {
  ready,
  running,
  paused: pause(running),
  summary: serve(serve(running)),
  closed: stop(running),
};

test("a new shop has sales of 100, a multiplier of 1 and no best", () => {
  expect(ready).toMatchObject({
    week: 1,
    weekday: 1,
    sales: 100,
    multiplier: 1,
    best: 0,
    clock: 0,
    partsDone: 0,
  });
});

test.each([
  ["ready", { start: "running" }],
  ["running", { pause: "paused", instructions: "paused", stop: "closed", reset: "ready" }],
  ["paused", { resume: "running", stop: "closed", reset: "ready" }],
  ["summary", { "next-day": "running", stop: "closed", reset: "ready" }],
  ["closed", { start: "running", reset: "ready" }],
])("when the shop is %s, the controls that do anything are %j", (phase, leadTo) => {
  for (const name of ["start", "pause", "resume", "next-day", "stop", "reset", "instructions"]) {
    const after = control(shops[phase], name, 0, "new");
    if (leadTo[name]) expect(after.phase, name).toBe(leadTo[name]);
    else expect(after, name).toBe(shops[phase]);
  }
});

test("a move out of its phase changes nothing", () => {
  const phasesMovedBy = (move) =>
    Object.keys(shops)
      .filter((phase) => move(shops[phase], 5) !== shops[phase])
      .join(" ");
  expect([start, nextDay, resume, passTime, add, stop].map(phasesMovedBy)).toEqual([
    "ready",
    "summary",
    "paused",
    "running",
    "running",
    "running paused summary",
  ]);
});

test("Start after closing begins a new run, at the same pace and with the best kept", () => {
  expect(control(stop(shops.summary), "start", 0, "new")).toMatchObject({
    seed: "new",
    pace: "keys",
    weekday: 1,
    sales: 100,
    peak: 100,
    best: 120,
  });
  expect(control(ready, "start", 0, "new").seed).toBe("seed");
});

test("the score is the peak, which counts as the best at once, unless the best is higher", () => {
  expect(add(serve(running), "no such thing")).toMatchObject({ sales: 105, peak: 110, best: 110 });
  expect([stop(running), stop(serve({ ...running, best: 500 }))]).toMatchObject([
    { best: 100, queue: [] },
    { best: 500 },
  ]);
});

test("a day's clock starts when it opens, and never runs backwards", () => {
  const later = passTime(passTime(start(ready, 1000), 3000), 4000);
  expect(later.clock).toBe(3000);
  expect(passTime(later, 2000)).toBe(later);
  expect(passTime(nextDay(serve(later), 9000), 9500)).toMatchObject({ clock: 500, steppedUpAt: 0 });
});

test("time saved carries over, and a tip counts from when that customer steps up", () => {
  const second = serve(passTime(running, 3000));
  const tipAt = (shop, now) => serve(passTime(shop, now)).news.at(-1).amount - 5;
  expect([tipAt(second, 3000), tipAt(second, 9000), tipAt(second, 29_000)]).toEqual([5, 3, 0]);
  // After a customer gives up at 15 s.
  expect(tipAt(running, 21_000)).toBe(3);
});

test("the day's tally counts drinks, tips, wrong ingredients and expired orders, and starts again each day", () => {
  const wednesday = add(start({ ...ready, weekday: 3 }, 0), "no such thing");
  const evening = passTime(serve(serve(wednesday)), 1e6);
  expect(evening.today).toEqual({ served: 2, tips: 10, wrong: 1, expired: 1, openingSales: 100 });
  expect(nextDay(evening, 0).today).toEqual({ served: 0, tips: 0, wrong: 0, expired: 0, openingSales: 95 });
});

test("each drink is made from its first part, after one is served or expires", () => {
  const begun = add(running, neededPart(running));
  expect([begun, serve(begun), passTime(begun, 15_001)].map(({ partsDone }) => partsDone)).toEqual([1, 0, 0]);
});

test("the news tells of each part added, and then of the drink served", () => {
  expect(serve(running).news.map(({ kind }) => kind)).toEqual(["added", "added", "added", "served"]);
});

test("only Sunday leads into a new week", () => {
  expect([6, 7].map((weekday) => nextDay({ ...shops.summary, weekday }, 0))).toMatchObject([
    { week: 1, weekday: 7 },
    { week: 2, weekday: 1 },
  ]);
});
