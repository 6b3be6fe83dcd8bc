import { levelOf, numbers, placeOf, places, regionOf } from "../src/games/town/content.ts";
import { groups, type Mix, type Weather } from "../src/games/town/content-schemas.ts";
import { effectsOn } from "../src/games/town/rules/calendar.ts";
import { baseCrowd, stallOf } from "../src/games/town/rules/demand.ts";
import { chooseStyle, pitcherCost, stylesOf } from "../src/games/town/rules/making.ts";
import { localMoney, rentOf, toStep } from "../src/games/town/rules/prices.ts";
import { hasRival } from "../src/games/town/rules/selling.ts";
import { idealsFor } from "../src/games/town/rules/taste.ts";
import { ownStyle, type Stand } from "../src/games/town/state.ts";
import { sum } from "../src/util/sum.ts";

// A player who knows the market well: it works out the expected profit of each place, recipe and price.

export interface Plan {
  place: string;
  style: string;
  recipe: Mix;
  price: number;
  pitchers: number;
  profit: number;
}

function recipeFor(stand: Stand, weather: Weather): Mix {
  const { recipes, idealIce, opening } = regionOf(stand);
  const bought = recipes[stand.style];
  if (bought) return bought.setsIce ? bought.mix : { ...bought.mix, ice: idealIce[weather] };
  const ideals = idealsFor(stand, weather, effectsOn(stand, weather, false));
  const mean = (name: "fruit" | "sweet"): number =>
    sum(groups.map((group) => placeOf(stand).people[group] * ideals[group][name]));
  return {
    ...opening,
    fruit: Math.round(mean("fruit") - 0.3),
    sweet: Math.round(mean("sweet")),
    ice: idealIce[weather],
  };
}

export function planAt(base: Stand, place: string, style: string, weather: Weather): Plan {
  const placed = chooseStyle({ ...base, place }, style);
  const recipe = recipeFor(placed, weather);
  const stand = { ...placed, recipe, batches: [{ style, mix: recipe, pitchers: 1 }] };
  const { cupsPerPitcher } = regionOf(stand);
  const cost = pitcherCost(stand);
  const { pull, budget, appeal } = stallOf(stand, weather, false);
  const crowd = baseCrowd(stand, weather) * pull * (hasRival(stand) ? 1 - levelOf(stand).rivalReach / 2 : 1);
  const rent = rentOf(stand);
  const plans = Array.from({ length: 30 }, (_, index): Plan => {
    const price = toStep(stand, localMoney(stand, numbers.budgets.children) * (0.6 + index / 18));
    const buying = sum(
      groups.map(
        (group) => placeOf(stand).people[group] / (1 + (price / (budget[group] * appeal[group])) ** 5),
      ),
    );
    const wanted = (crowd * buying) / cupsPerPitcher;
    const pitchers = Math.min(wanted, stand.cash / cost);
    const profit = pitchers * (price * cupsPerPitcher - cost) - rent;
    return { place, style, recipe, price, pitchers: Math.max(1, Math.round(wanted)), profit };
  });
  return mostProfitable(plans);
}

function mostProfitable(plans: Plan[]): Plan {
  return plans.reduce((best, plan) => (plan.profit > best.profit ? plan : best));
}

export function bestPlan(stand: Stand, weather: Weather, styles: string[] = stylesOf(stand)): Plan {
  return mostProfitable(
    Object.keys(places).flatMap((place) => styles.map((style) => planAt(stand, place, style, weather))),
  );
}

export function fixedPlan(stand: Stand, place: string, price: number, pitchers: number, recipe: Mix): Plan {
  return { place, style: ownStyle, recipe, price: localMoney(stand, price), pitchers, profit: 0 };
}
