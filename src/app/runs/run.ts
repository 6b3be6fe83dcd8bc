import { z } from "zod";
import type { Game } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Document } from "../../store/store.ts";
import { memo } from "../../util/memo.ts";
import { timeOf } from "../../util/snowflake.ts";
import { gameOf } from "../games.ts";
import { nothingSeen, type Seen, see, seenSchema } from "./applied.ts";

/** One game in progress. All that a move can change is here, so a move is one write. */
export interface Run<State = unknown> {
  /** Changes when the game starts afresh, which spends every old button. */
  edition: string;
  /** Counts moves. */
  version: number;
  seen: Seen;
  state: State;
}

export function gameFor(runId: string): Game<unknown> {
  const game = gameOf(runId);
  if (!game) throw new Refusal("press-unknown");
  return game;
}

const schemaOf = memo((gameId: string) =>
  z.object({ edition: z.string(), version: z.int(), seen: seenSchema, state: gameFor(`${gameId}:`).schema }),
);

export function runDocument(runId: string): Document<Run> {
  return { key: `run:${runId}`, schema: schemaOf(gameFor(runId).id) };
}

/** Starts a game, in place of `earlier` if there was one. */
export function newRun<State>(state: State, actionId: string, earlier?: Run): Run<State> {
  const version = (earlier?.version ?? 0) + 1;
  const edition = (timeOf(actionId) + version).toString(36).slice(-5);
  return { edition, version, seen: earlier?.seen ?? nothingSeen, state };
}

export function advance<State>(run: Run, state: State, actionId: string): Run<State> {
  return { ...run, version: run.version + 1, seen: see(run.seen, actionId), state };
}
