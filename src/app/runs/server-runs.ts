import type { Game } from "../../core/game.ts";
import type { Saves } from "../saves.ts";
import { type RunRef, runOf } from "./reference.ts";
import { type Run, runDocument } from "./run.ts";

/** The runs of one game that belong to a server, as they were last saved. */
export async function runsInServer<State>(
  saves: Saves,
  game: Game<State>,
  server: string,
): Promise<{ ref: RunRef<State>; run: Run<State> }[]> {
  const ref = runOf(game, server);
  const run = await saves.read(runDocument(ref));
  return run ? [{ ref, run }] : [];
}
