import { assertFits } from "../../../../core/format.ts";
import { numbers } from "../../content.ts";
import { join, nextDawn, openStreet, passDays, type Street, streetSchema } from "./rules.ts";

/** Plays and checks the days of a full street, so that a real one's first dawn holds nobody up. */
export function warmUp(): void {
  const people = Array.from({ length: numbers.street.mostStands }, (_, id) => ({ id: String(id), name: "" }));
  const opened = people.reduce(join, openStreet("", "0", 0));
  let street: Street = { ...opened, seats: opened.seats.map((pitch) => ({ ...pitch, pitchers: 2 })) };
  for (let day = 0; day < 2; day++) {
    street = passDays(street, nextDawn(street));
    assertFits(streetSchema, street);
  }
}
