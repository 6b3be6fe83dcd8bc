import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../src/util/files.ts";
import { FakeDiscord } from "../../test/support/discord.ts";
import { listen } from "../../test/support/loopback.ts";
import { Player } from "../../test/support/player.ts";
import { cli, launch } from "../../test/support/process.ts";
import { percentile } from "../figures.ts";

export interface Reply {
  milliseconds: number;
  data: { embeds?: unknown[]; components?: unknown[] };
  hasPicture: boolean;
}

/** Checks nothing and keeps nothing, so that it takes little of the machine from the bot. */
class QuickDiscord extends FakeDiscord {
  callCount = 0;
  postCount = 0;
  readonly #waiting = new Map<string, (reply: Omit<Reply, "milliseconds">) => void>();

  async act(player: number, line: string): Promise<Reply> {
    const interaction = new Player(this, { id: playerId(player), name: "Ada" }).commandInteraction(line);
    const start = performance.now();
    const reply = await new Promise<Omit<Reply, "milliseconds">>((resolve) => {
      this.#waiting.set(interaction.token, resolve);
      this.deliver(interaction);
    });
    return { ...reply, milliseconds: performance.now() - start };
  }

  override request({ method, path, body, files }) {
    if (method === "PUT") return { status: 200, json: body };
    if (path.startsWith("/channels/")) {
      this.postCount++;
      return { status: 200, json: {} };
    }
    this.callCount++;
    const token = path.split("/")[3];
    this.#waiting.get(token)?.({ data: body.data ?? {}, hasPicture: Object.keys(files).length > 0 });
    this.#waiting.delete(token);
    return { status: 204 };
  }
}

export const playerId = (index: number): string => `7${String(index).padStart(17, "0")}`;

export interface Rig {
  discord: QuickDiscord;
  megabytes(): number;
}

export interface Setup {
  bot?: "game" | "limit" | "plain";
  /** For the baselines: the game's own dashboard and save. */
  sample?: unknown;
  /** Fills the database, at this path, before the bot starts. */
  prepare?(path: string): Promise<void>;
}

/** Runs one bot against a loopback Discord, in a folder of its own. */
export async function withBot<Result>(
  { bot = "game", sample, prepare }: Setup,
  measure: (rig: Rig, path: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "lemonade-bench-"));
  const path = join(folder, "data/stands.sqlite");
  writeFileSync(join(folder, "sample.json"), JSON.stringify(sample ?? {}));
  await prepare?.(path);
  const discord = new QuickDiscord();
  const server = await listen(discord);
  const script = bot === "game" ? [cli, "bot"] : [packagePath("bench/speed/baseline.js"), bot];
  const program = launch(script, folder, server.env);
  try {
    await program.printed(/is ready/);
    const megabytes = (): number =>
      Number(execFileSync("ps", ["-o", "rss=", "-p", String(program.child.pid)])) / 1024;
    return await measure({ discord, megabytes }, path);
  } finally {
    await program.stop();
    server.close();
    rmSync(folder, { recursive: true });
  }
}

export interface Load {
  perSecond: number;
  p99: number;
  callsPerAction: number;
  postsPerSecond: number;
  megabytes: number;
}

const playersAtATime = 50;

/** Fifty players each set their price, and set it again as soon as they are answered. */
export async function setPrices(
  { discord, megabytes }: Rig,
  actions: number,
  playerFor: (seat: number, action: number) => number,
): Promise<Load> {
  const times: number[] = [];
  const [start, callsBefore, postsBefore] = [performance.now(), discord.callCount, discord.postCount];
  let sent = 0;
  async function keepPlaying(seat: number): Promise<void> {
    while (sent < actions) {
      const action = sent++;
      const { milliseconds, data } = await discord.act(
        playerFor(seat, action),
        `/price amount:${1 + (action % 4)}`,
      );
      if (!data.embeds) throw new Error(`An action was not played: ${JSON.stringify(data)}`);
      times.push(milliseconds);
    }
  }
  await Promise.all(Array.from({ length: playersAtATime }, (_, seat) => keepPlaying(seat)));
  const seconds = (performance.now() - start) / 1000;
  return {
    perSecond: actions / seconds,
    postsPerSecond: (discord.postCount - postsBefore) / seconds,
    p99: percentile(times, 0.99),
    callsPerAction: (discord.callCount - callsBefore) / actions,
    megabytes: megabytes(),
  };
}
