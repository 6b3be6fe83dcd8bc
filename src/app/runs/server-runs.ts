import type { Game } from "../../core/game.ts";
import { ownerIn } from "../../core/server-owner.ts";
import type { Saves } from "../saves.ts";
import { readServer, type Server, serverDocument, untouchedServer } from "../servers/server.ts";
import { type RunRef, runOf } from "./reference.ts";
import { type Run, runDocument } from "./run.ts";

/** Of every run of one game that a server has had, in order. Any of them may have been erased since. */
export function ownersInServer<State>({ mostRuns }: Server, game: Game<State>, server: string): string[] {
  return Array.from({ length: mostRuns?.[game.id] ?? 1 }, (_, index) => ownerIn(server, index + 1));
}

/** The runs of one game that belong to a server, as they were last saved. */
export async function runsInServer<State>(
  saves: Saves,
  game: Game<State>,
  server: string,
): Promise<{ ref: RunRef<State>; run: Run<State> }[]> {
  const found = await Promise.all(
    ownersInServer(await readServer(saves, server), game, server).map(async (owner) => {
      const ref = runOf(game, owner);
      const run = await saves.read(runDocument(ref));
      return run ? [{ ref, run }] : [];
    }),
  );
  return found.flat();
}

/** The first run that is not `taken`. It is counted before it is started, so that no run is ever out of reach. */
export async function spareRun<State>(
  saves: Saves,
  game: Game<State>,
  server: string,
  taken: RunRef<State>[],
): Promise<RunRef<State>> {
  let number = 1;
  while (taken.some(({ owner }) => owner === ownerIn(server, number))) number++;
  if (number > 1)
    await saves.update(serverDocument(server), (saved = untouchedServer) => {
      const isCounted = number <= (saved.mostRuns?.[game.id] ?? 1);
      const mostRuns = { ...saved.mostRuns, [game.id]: number };
      return { save: isCounted ? undefined : { ...saved, mostRuns }, result: undefined };
    });
  return runOf(game, ownerIn(server, number));
}
