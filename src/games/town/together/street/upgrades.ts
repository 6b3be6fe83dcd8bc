import type { Upgrade } from "../../../../core/format.ts";
import { numbers } from "../../content.ts";
import type { Pitch, Street } from "./rules.ts";

type FirstStreet = Omit<Street, "number" | "seats"> & {
  seats: (Omit<Pitch, "seenOn"> & { seenIn: number })[];
};

/** Format 1 had one street to a server and one place, and knew only the season in which a player last looked in. */
function withPlaces(street: FirstStreet): Street {
  const seats = street.seats.map((seat) => ({
    ...seat,
    stand: { ...seat.stand, roams: true },
    seenOn: Math.min(street.elapsed, seat.seenIn * numbers.street.days - 1),
  }));
  return { ...street, number: 1, seats };
}

export const streetUpgrades: Upgrade[] = [withPlaces];
