/** All that a picture of one day needs to know, as plain data. */
export interface Scene {
  /** A folder under data/art, such as "lemonade". */
  drink: string;
  weather: "rain" | "cloudy" | "sunny" | "hot";
  season: "spring" | "summer" | "autumn" | "winter";
  /** home, park, station or beach. */
  place: string;
  /** table, booth or kiosk: humble to grand. */
  stand: string;
  /** juicer, cooler, canopy, register, chalkboard, radio, balloons, speaker. One with no art is not drawn. */
  tools: string[];
  /** A small rival stand in the distance. */
  rival: boolean;
  /** Cups sold. */
  sold: number;
  /** People who came after it sold out. */
  missed: number;
  /** People who looked and did not buy. */
  declined: number;
  /** Cups poured away. */
  wasted: number;
  /** Any whole number; varies which people appear. */
  variant: number;
}
