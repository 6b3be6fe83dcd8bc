import { customersToday } from "../../src/games/classic/rules.ts";

/** A seed under which a Classic stand's first day brings so many customers. */
export function seedBringing(customers) {
  for (let tries = 0; ; tries++) {
    if (customersToday({ seed: `seed-${tries}`, day: 1 }) === customers) return `seed-${tries}`;
  }
}
