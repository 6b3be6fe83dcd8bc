import { playRun } from "./baristas.ts";

const runs = 500;
const speeds = { keys: [0.5, 1, 2], buttons: [1, 2, 4] };

console.log("| Played by | Seconds a press | Accuracy | Median last week | Median score | Reach week 2 |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const pace of ["keys", "buttons"] as const) {
  for (const secondsAPress of speeds[pace]) {
    for (const accuracy of [0.99, 0.95, 0.85]) {
      const shops = Array.from({ length: runs }, (_, run) =>
        playRun(`run-${run}`, pace, { secondsAPress, accuracy }),
      );
      const median = (name: "week" | "peak"): number | undefined =>
        shops.map((shop) => shop[name]).sort((a, b) => a - b)[runs / 2];
      const reached = Math.round((100 * shops.filter(({ week }) => week > 1).length) / runs);
      console.log(
        `| ${pace} | ${secondsAPress} | ${accuracy * 100}% | ${median("week")} | ${median("peak")} | ${reached}% |`,
      );
    }
  }
}
