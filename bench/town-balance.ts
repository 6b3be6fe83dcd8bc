import { numbers, places, regionOf, tools } from "../src/games/town/content.ts";
import { type Difficulty, difficulties, weathers } from "../src/games/town/content-schemas.ts";
import { type Reckoning, reckonAt, usualOutlook } from "../src/games/town/planning/reckoning.ts";
import { setUps } from "../src/games/town/planning/worth.ts";
import { toStep } from "../src/games/town/rules/prices.ts";
import { scoreOf } from "../src/games/town/rules/shop.ts";
import type { Stand } from "../src/games/town/state.ts";
import { bestBy, broken, mean, seedsNamed, shareOf } from "./figures.ts";
import {
  beginner,
  buying,
  fixedPlans,
  followsForecast,
  gouging,
  openMatch,
  plainWater,
  playGame,
  playOn,
  type Strategy,
} from "./strategies.ts";

export interface Balance {
  /** Mean score by strategy, then by difficulty. */
  scores: Record<string, number[]>;
  bestFixedPlan: string;
  forecastWins: number;
  beginnerSurvives: number;
  byWeather: { weather: string; price: number; place: string; styles: string[] }[];
  /** The share of games in which a tool, once bought, left the player richer. */
  toolPays: Record<string, number>;
}

const mostSeedsForATool = 100;

function bestByWeather(region: string): Balance["byWeather"] {
  const owned = Object.keys(regionOf({ region }).recipes);
  const stand = openMatch({ seed: "weather", region, difficulty: "normal" });
  return weathers.map((weather) => {
    const reckoned = (option: Stand): Reckoning => reckonAt(option, usualOutlook(option, weather));
    const best = (from: Stand, canMove: boolean): Stand =>
      bestBy(
        setUps(from, weather, canMove).map((setUp) => ({ ...from, ...setUp })),
        (option) => reckoned(option).profit,
      );
    return {
      weather,
      price: toStep(stand, reckoned(best({ ...stand, place: "park" }, false)).price),
      place: best(stand, true).place,
      styles: Object.keys(places).map((place) => best({ ...stand, place, owned }, false).style),
    };
  });
}

/** The fixed plan is chosen on seeds of its own, and everything is then measured on `seeds`. */
export function measureBalance(region: string, seeds: string[], searchSeeds: number): Balance {
  const play = (strategy: Strategy, difficulty: Difficulty, on = seeds): Stand[] =>
    on.map((seed) => playGame(strategy, { seed, region, difficulty }));
  const [bestFixedPlan, fixed] = bestBy(fixedPlans(region), ([, strategy]) =>
    mean(play(strategy, "normal", seedsNamed("search", searchSeeds)).map(scoreOf)),
  );

  const strategies = {
    "Follows the forecast": followsForecast,
    "Best fixed plan": fixed,
    Beginner: beginner,
    "Plain water": plainWater,
    Gouging: gouging,
  };
  const games = new Map(
    Object.values(strategies).map((strategy) => [
      strategy,
      difficulties.map((level) => play(strategy, level)),
    ]),
  );
  const gamesOf = (strategy: Strategy, level: Difficulty): Stand[] =>
    games.get(strategy)?.[difficulties.indexOf(level)] ?? [];
  const beats = (these: Stand[], those: Stand[]): boolean[] =>
    these.map((stand, index) => scoreOf(stand) > scoreOf(those[index] as Stand));

  const pays = (tool: string): number =>
    shareOf(
      [followsForecast, fixed, beginner].flatMap((strategy) => {
        const withTool = seeds.slice(0, mostSeedsForATool).map((seed) => {
          const stand = openMatch({ seed, region, difficulty: "normal" });
          const draw = { rivals: stand.draw?.rivals ?? [], shelf: [tool] };
          return playOn(buying([tool], strategy), { ...stand, draw });
        });
        return beats(withTool, gamesOf(strategy, "normal")).filter((_, index) =>
          withTool[index]?.owned.includes(tool),
        );
      }),
    );
  return {
    scores: Object.fromEntries(
      Object.entries(strategies).map(([name, strategy]) => [
        name,
        difficulties.map((level) => mean(gamesOf(strategy, level).map(scoreOf))),
      ]),
    ),
    bestFixedPlan,
    forecastWins: shareOf(beats(gamesOf(followsForecast, "normal"), gamesOf(fixed, "normal"))),
    beginnerSurvives: shareOf(
      gamesOf(beginner, "easy").map(({ phase, rescued }) => phase === "over" && rescued === 0),
    ),
    byWeather: bestByWeather(region),
    toolPays: Object.fromEntries(
      Object.entries(tools)
        .filter(([, tool]) => !tool.counts && tool.from < numbers.shop.endlessFrom)
        .map(([id]) => [id, pays(id)]),
    ),
  };
}

/** The claims that do not hold. */
export function brokenClaims({
  scores,
  forecastWins,
  beginnerSurvives,
  byWeather,
  toolPays,
}: Balance): string[] {
  const falls = (values: number[] = []): boolean =>
    values.every((value, index) => value < (values[index - 1] ?? Infinity));
  const losesToBeginner = (name: string): boolean =>
    (scores[name] ?? []).every((score, level) => score < (scores.Beginner?.[level] ?? 0));
  const claims = {
    "the forecast beats the best fixed plan in 90% of games": forecastWins >= 0.9,
    "the best price rises with the heat": falls(byWeather.map(({ price }) => -price)),
    "no place is best in all weathers": new Set(byWeather.map(({ place }) => place)).size > 1,
    "no recipe is best everywhere": new Set(byWeather.flatMap(({ styles }) => styles)).size > 1,
    "plain water and gouging lose to a beginner":
      losesToBeginner("Plain water") && losesToBeginner("Gouging"),
    "a beginner survives Easy 95% of the time": beginnerSurvives >= 0.95,
    "each level pays less than the last": ["Follows the forecast", "Best fixed plan", "Beginner"].every(
      (name) => falls(scores[name]),
    ),
    ...Object.fromEntries(
      Object.entries(toolPays).map(([id, share]) => [
        `the ${id} pays in some games, not all`,
        share > 0 && share < 1,
      ]),
    ),
  };
  return broken(claims);
}
