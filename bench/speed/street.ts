import { atMost, type Finding } from "./findings.ts";
import { serverId, withBot } from "./rig.ts";
import { fillStreets, standsInAStreet } from "./saves.ts";

/** The last has to play out two seasons, which is the most that any street does. */
const daysAway = [1, 1, 3, 365];

/** On a bot that has just started, since code is slowest on its first run. */
export function stalls(): Promise<Finding[]> {
  const prepare = (path: string) => fillStreets(path, daysAway);
  return withBot({ prepare, watchesStalls: true }, async ({ discord, reading }) => {
    await reading();
    for (const index of daysAway.keys()) {
      const visit = async (seat: number): Promise<void> => {
        for (const line of ["/street", "/price amount:2", "/top"]) {
          // A burst is refused in part, and so everyone tries until they have been played.
          const tried = () => discord.act(index * standsInAStreet + seat, line, { server: serverId(index) });
          while (!(await tried()).data.embeds);
        }
      };
      await Promise.all(Array.from({ length: standsInAStreet }, (_, seat) => visit(seat)));
    }
    return [atMost("The longest stall in ms, on a full street", (await reading()).longestStallMs, 50)];
  });
}
