import { ButtonStyle } from "discord.js";
import { sum } from "../../src/util/sum.ts";
import { startPostgres } from "../../test/support/postgres-server.ts";
import { percentile } from "../figures.ts";
import { atMost, type Finding, noted, round } from "./findings.ts";
import { type Reply, type Rig, type Setup, serverId, shareOut, withBot } from "./rig.ts";

const [warmUps, dailies, playersAtATime, servers, daysInADaily] = [40, 300, 20, 20, 5];

/** Its custom id. */
export function blueButton({ data }: Reply): string {
  const blue = data.components
    ?.flatMap((row) => row.components)
    .find(({ style }) => style === ButtonStyle.Primary);
  if (!data.embeds || !blue) throw new Error(`A daily was stuck at ${JSON.stringify(data)}`);
  return blue.custom_id;
}

function hasScore({ data }: Reply): boolean {
  return data.embeds?.some(({ fields }) => fields?.some(({ name }) => name.endsWith("Score"))) ?? false;
}

async function playDaily({ discord }: Rig, player: number): Promise<Reply[]> {
  const where = { server: serverId(player % servers) };
  let reply = await discord.act(player, "/daily", where);
  const replies = [reply];
  while (!hasScore(reply)) {
    reply = await discord.press(player, blueButton(reply), where);
    replies.push(reply);
  }
  return replies;
}

function wholeDailies(name: string, setup: Setup): Promise<Finding[]> {
  return withBot(setup, async (rig) => {
    await shareOut(warmUps, playersAtATime, (index) => playDaily(rig, index));
    const [before, start] = [await rig.reading(), performance.now()];
    const replies = (
      await shareOut(dailies, playersAtATime, (index) => playDaily(rig, warmUps + index))
    ).flat();
    const seconds = (performance.now() - start) / 1000;
    const after = await rig.reading();
    const drawn = sum(replies.map(({ pictures }) => pictures.length));
    const p99 = percentile(
      replies.map(({ milliseconds }) => milliseconds),
      0.99,
    );
    const result = [
      `${round((dailies * daysInADaily) / seconds)} days a second`,
      `a daily is ${round(replies.length / dailies)} actions, ${round(drawn / dailies)} pictures and ${round((after.cpuMs - before.cpuMs) / dailies)} ms of CPU`,
      `p99 ${round(p99)} ms`,
    ];
    return [
      noted(`The daily, ${name}`, result.join("; ")),
      atMost(`Peak memory in MB of a process, ${name}`, after.peakMegabytes, 256),
    ];
  });
}

export function daily(): Promise<Finding[]> {
  return wholeDailies("on SQLite", {});
}

export async function postgres(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const processes of [1, 2]) {
    const server = await startPostgres();
    const name = `on PostgreSQL with ${processes === 1 ? "one process" : "two processes"}`;
    const setup = { databaseUrl: server.urlOf("postgres"), processes };
    findings.push(...(await wholeDailies(name, setup).finally(server.remove)));
  }
  return findings;
}
