import { expect, test } from "vitest";
import { dayOf, join, leave, lookIn, nextDawn, openStreet, passDays, seasonOf, trading } from "./rules.ts";

const dayMs = 86_400_000;
/** The street opens at noon on day 100 of the calendar. */
const midnight = (days) => (100 + days) * dayMs;
const person = (id) => ({ id, name: id });
const streetOf = (...ids) => ids.map(person).reduce(join, openStreet("rules", "server", midnight(0.5)));
const idsOf = (seats) => seats.map(({ id }) => id);
const changed = (street, id, { stand, ...changes }) => ({
  ...street,
  seats: street.seats.map((seat) =>
    seat.id === id ? { ...seat, ...changes, stand: { ...seat.stand, ...stand } } : seat,
  ),
});
const withCash = (street, id, cash) => changed(street, id, { standing: cash, stand: { cash } });
const selling = (street, id, pitchers) => changed(street, id, { pitchers });
const seasonAfter = (street) => passDays(street, midnight(7 * seasonOf(street)));

test("the crowd comes at midnight UTC, and a season is 7 days from the opening", () => {
  const street = streetOf("ada");
  const dateAt = (now) => [seasonOf, dayOf].map((part) => part(passDays(street, now)));
  expect([midnight(1) - 1, midnight(1), midnight(6), midnight(7)].map(dateAt)).toEqual([
    [1, 1],
    [1, 2],
    [1, 7],
    [2, 1],
  ]);
  expect([street, passDays(street, midnight(3))].map(nextDawn)).toEqual([midnight(1), midnight(4)]);
});

test("every day that passes is traded", () => {
  expect(passDays(selling(streetOf("ada"), "ada", 1), midnight(3))).toMatchObject({
    seats: [{ stand: { day: 4, history: [{ sold: 8 }, { sold: 8 }, { sold: 8 }] } }],
    verdict: { id: "ada" },
  });
});

test.each([
  [[50_000, 9000, 20_000], 20_000],
  [[50_000, 20_000], 20_000],
  [[4000], 10_000],
  [[], 10_000],
])("a late joiner gets the middle stand's cash, and at least $100: among %j, %i", (standings, cash) => {
  const others = standings.reduce(
    (street, standing, id) => withCash(street, String(id), standing),
    passDays(streetOf(...standings.map((_, id) => String(id))), midnight(3)),
  );
  expect(join(others, person("late")).seats.at(-1)).toMatchObject({
    standing: cash,
    headStart: cash - 10_000,
    bestSeason: 0,
    stand: { cash, day: 4 },
  });
});

test("a head start does not count on the boards, and a best season is not lost to a worse one", () => {
  const street = changed(join(withCash(streetOf("ada"), "ada", 50_000), person("late")), "ada", {
    bestSeason: 90_000,
  });
  const [ada, late] = seasonAfter(selling(selling(street, "ada", 1), "late", 1)).seats;
  expect([ada.bestSeason, late.bestSeason]).toEqual([90_000, late.lastSeason.score - 40_000]);
});

test("a season without a sale does not count on the boards", () => {
  expect(seasonAfter(streetOf("ada")).seats[0].bestSeason).toBe(0);
});

test("the richest stand that sold anything is champion", () => {
  const street = withCash(withCash(streetOf("ada", "bo", "idle"), "idle", 900_000), "bo", 50_000);
  const { champions, seats } = seasonAfter(
    changed(selling(selling(street, "ada", 1), "bo", 1), "bo", { titles: 2 }),
  );
  expect(champions).toMatchObject({ season: 1, ids: ["bo"], score: seats[1].bestSeason });
  expect(seats.map(({ titles }) => titles)).toEqual([0, 3, 0]);
});

test("a title needs at least one other stand to beat", () => {
  expect(seasonAfter(selling(streetOf("ada", "bo"), "ada", 1)).seats[0].titles).toBe(1);
  expect(seasonAfter(selling(streetOf("ada"), "ada", 1))).toMatchObject({
    champions: { ids: ["ada"] },
    seats: [{ titles: 0 }],
  });
});

test("a season with no sale leaves the old champions", () => {
  const champions = { season: 0, ids: ["ada"], score: 5 };
  expect(seasonAfter({ ...streetOf("ada"), champions }).champions).toEqual(champions);
});

test("all start a season afresh, with their old plan", () => {
  const recipe = { fruit: 4, sweet: 3, water: 6, ice: 8, extra: 0 };
  const stand = { price: 150, recipe, ownRecipe: recipe };
  const old = changed(streetOf("ada"), "ada", {
    pitchers: 2,
    headStart: 500,
    stand: { ...stand, owned: ["cooler"] },
  });
  expect(seasonAfter(old).seats).toMatchObject([
    { pitchers: 2, headStart: 0, standing: 10_000, stand: { ...stand, day: 1, cash: 10_000, owned: [] } },
  ]);
});

test("a stand rests once its owner has stayed away a whole season, until they come back", () => {
  const second = seasonAfter(changed(streetOf("ada", "bo"), "bo", { titles: 1, bestSeason: 90_000 }));
  const third = seasonAfter(lookIn(second, person("ada")));
  expect([second, third].map((street) => idsOf(trading(street)))).toEqual([["ada", "bo"], ["ada"]]);
  const later = passDays(third, midnight(16));
  expect(later.seats[1]).toEqual(third.seats[1]);
  expect(trading(lookIn(later, person("bo")))[1]).toMatchObject({
    id: "bo",
    titles: 1,
    bestSeason: 90_000,
    stand: { day: 3 },
  });
});

test("a street left for ages catches up at once", () => {
  expect(passDays(streetOf("ada"), midnight(1e10)).elapsed).toBe(1e10);
});

test("looking in takes up a new name, and otherwise changes nothing", () => {
  const street = withCash(streetOf("ada"), "ada", 500);
  expect(lookIn(street, person("ada"))).toBe(street);
  expect(lookIn(street, person("stranger"))).toBe(street);
  for (const names of [{ name: "Ada L" }, { standName: "Zest" }]) {
    expect(lookIn(street, { ...person("ada"), ...names }).seats).toMatchObject([{ ...names, standing: 500 }]);
  }
});

test("a street has up to 50 stands, and when full a newcomer takes only a resting one's place", () => {
  const full = streetOf(...Array.from({ length: 50 }, (_, id) => String(id)));
  expect(join(full, person("7"))).toBe(full);
  expect(() => join(full, person("new"))).toThrow("street-full");
  const resting = changed(full, "7", { stand: { seed: "an earlier season's" } });
  expect(idsOf(join(resting, person("new")).seats)).toEqual([...idsOf(full.seats).toSpliced(7, 1), "new"]);
});

test("leaving takes away every mention of that player, and of no other", () => {
  const street = {
    ...streetOf("ada", "bo"),
    verdict: { id: "ada" },
    finalVerdict: { id: "ada" },
    champions: { season: 1, ids: ["ada", "bo"], score: 5 },
  };
  expect(JSON.stringify(leave(street, "ada"))).not.toContain('"ada"');
  expect(leave(street, "bo")).toMatchObject({ verdict: { id: "ada" }, champions: { ids: ["ada"] } });
  expect(leave(streetOf("ada"), "ada").champions).toBeUndefined();
});

test("the save does not grow from season to season", () => {
  const seasons = [selling(streetOf("ada"), "ada", 1)];
  while (seasons.length < 20) seasons.push(lookIn(seasonAfter(seasons.at(-1)), person("ada")));
  expect(JSON.stringify(seasons.at(-1)).length).toBeLessThan(1.1 * JSON.stringify(seasons[1]).length);
});
