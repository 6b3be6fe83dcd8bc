import { setTimeout as sleep } from "node:timers/promises";
import { languages } from "../../src/core/words/say.ts";
import { town } from "../../src/games/town/game.ts";
import { percentile } from "../figures.ts";
import { atMost, type Finding, noted, ratio, round } from "./findings.ts";
import { plainEncodeMs } from "./plain-encode.ts";
import { type Reply, shareOut, withBot } from "./rig.ts";
import { fill, townOn, townsReadyToSell } from "./saves.ts";

const [warmUpRounds, rounds, salesInARound, playersAtATime] = [2, 9, 120, 4];

export function scenes(): Promise<Finding[]> {
  const stands = townsReadyToSell();
  const players = (warmUpRounds + rounds) * salesInARound;
  const prepare = (path: string) => fill(path, players, town, (index) => stands[index % stands.length]);
  return withBot({ prepare }, async ({ discord, reading }) => {
    const [costs, encodes, sizes]: [number[], number[], number[]] = [[], [], []];
    for (let first = 0; first < players; first += salesInARound) {
      const before = await reading();
      await shareOut(salesInARound, playersAtATime, async (index) => {
        const { data, pictures } = await discord.act(first + index, "/sell");
        const [picture] = pictures;
        if (!picture) throw new Error(`A day had no scene: ${JSON.stringify(data)}`);
        sizes.push(picture.bytes / 1000);
      });
      costs.push(((await reading()).cpuMs - before.cpuMs) / salesInARound);
      encodes.push(await plainEncodeMs());
    }
    const median = (all: number[]): number => percentile(all.slice(warmUpRounds), 0.5);
    return [
      ratio(
        "CPU in ms for `/sell` with its scene, against one PNG encode",
        median(costs),
        median(encodes),
        "most",
        0.75,
      ),
      noted("A scene's upload in kB, at the median", round(percentile(sizes, 0.5))),
      atMost("A scene's upload in kB, at the most", Math.max(...sizes), 70),
    ];
  });
}

export function pictureMemory(): Promise<Finding[]> {
  const [stands, wanted] = [townsReadyToSell(), 5000];
  const prepare = (path: string) => fill(path, wanted, town, (index) => stands[index % stands.length]);
  return withBot({ prepare }, async ({ discord, reading }) => {
    const [readings, kinds] = [[] as number[], new Set<string>()];
    let [players, drawn] = [0, 0];
    while (drawn < wanted) {
      await shareOut(32, playersAtATime, async () => {
        const player = players++;
        const locale = languages[player % languages.length];
        for (const line of ["/sell", "/report", "/lesson", "/profile"]) {
          const { pictures } = await discord.act(player, line, { locale });
          for (const { name } of pictures) kinds.add(`${name.split("-")[0]} ${locale}`);
          drawn += pictures.length;
        }
      });
      readings.push((await reading()).megabytes);
    }
    if (kinds.size < 3 * languages.length) throw new Error(`Only these were drawn: ${[...kinds]}`);
    const quarter = (index: number): number =>
      percentile(readings.slice((index * readings.length) / 4, ((index + 1) * readings.length) / 4), 0.5);
    return [
      atMost("Peak memory in MB over 5,000 pictures", (await reading()).peakMegabytes, 256),
      ratio("Memory in MB over those, last quarter against second", quarter(3), quarter(1), "most", 1.1),
    ];
  });
}

export function overload(): Promise<Finding[]> {
  const stand = townOn(10);
  return withBot({ prepare: (path) => fill(path, 20_000, town, () => stand) }, async ({ discord }) => {
    let players = 0;
    async function playDay(): Promise<Reply[]> {
      const [player, replies] = [players++, [] as Reply[]];
      for (const line of [
        "/buy lemons:25 sugar:15 cups:50 ice:200",
        "/price amount:2",
        "/make pitchers:3",
        "/sell",
      ]) {
        replies.push(await discord.act(player, line));
      }
      return replies;
    }
    const drawnIn = (replies: Reply[]): number =>
      replies.filter(({ pictures }) => pictures.length > 0).length;

    await playDay();
    const [start, calm] = [performance.now(), [] as Reply[]];
    await Promise.all(
      Array.from({ length: 8 }, async () => {
        while (performance.now() - start < 10_000) calm.push(...(await playDay()));
      }),
    );
    const capacity = drawnIn(calm) / ((performance.now() - start) / 1000);

    const [rush, days] = [performance.now(), [] as Promise<Reply[]>[]];
    while (performance.now() - rush < 30_000) {
      while (days.length < (2 * capacity * (performance.now() - rush)) / 1000) days.push(playDay());
      await sleep(5);
    }
    const replies = (await Promise.all(days)).flat();
    const slowest = percentile(
      replies.map(({ milliseconds }) => milliseconds),
      1,
    );
    const unplayed = replies.filter(({ data }) => !data.embeds).length;
    return [
      {
        measure: `Slowest reply at ${round(2 * capacity)} Town days a second, twice what can be drawn`,
        result: `${round(slowest)} ms; ${Math.round((100 * drawnIn(replies)) / days.length)}% kept their picture; ${unplayed} refused`,
        target: "under 3,000 ms",
        isMet: slowest < 3000 && unplayed === 0,
      },
    ];
  });
}
