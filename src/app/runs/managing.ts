import { unlessUnreadable } from "../../store/errors.ts";
import { unique } from "../../util/unique.ts";
import { games } from "../games.ts";
import { debtsOfUnseating } from "../records/owing.ts";
import { profileDocument } from "../records/profile.ts";
import type { Turn } from "../turn.ts";
import { currentRun } from "./current.ts";
import { serverOf } from "./oversight.ts";
import { type RunRef, runNamed } from "./reference.ts";
import { runDocument, startIdFor } from "./run.ts";
import { runsInServer } from "./server-runs.ts";

// What a manager does to the shared games of the server where they are acting.

/** The runs that the server itself owns. */
export async function serverRuns({ saves, action: { server = "" } }: Turn): Promise<RunRef[]> {
  const shared = games.filter(({ multiplayer }) => multiplayer);
  const found = await Promise.all(shared.map((game) => unlessUnreadable(runsInServer(saves, game, server))));
  return found.flatMap((runs = []) => runs.map(({ ref }) => ref));
}

async function unseatFrom(turn: Turn, ref: RunRef, playerId: string): Promise<void> {
  const { multiplayer } = ref.game;
  // Days that have passed are played out with the stand still there.
  await currentRun(turn, ref);
  const owed = await turn.saves.update(runDocument(ref), (run) => {
    const player = run && multiplayer?.players(run.state).find(({ id }) => id === playerId);
    if (!run || !player || serverOf(ref, run, playerId) !== turn.action.server) return { result: [] };
    const { [playerId]: _, ...lastMoves } = run.lastMoves;
    const debts = [...run.owed, ...debtsOfUnseating(turn, player)];
    return {
      save: { ...run, lastMoves, owed: debts, state: multiplayer?.without(run.state, playerId) },
      result: debts,
    };
  });
  await turn.deliver(ref, owed);
}

export async function unseat(turn: Turn, playerId: string): Promise<void> {
  const [own, profile] = await Promise.all([
    serverRuns(turn),
    unlessUnreadable(turn.saves.read(profileDocument(playerId))),
  ]);
  const refs = unique(
    own.map(({ id }) => id),
    profile?.shared ?? [],
  ).map(runNamed);
  await Promise.all(refs.map((ref) => unlessUnreadable(unseatFrom(turn, ref, playerId))));
}

export async function runsWithSeasons(turn: Turn): Promise<RunRef[]> {
  return (await serverRuns(turn)).filter(({ game }) => game.multiplayer?.resetSeason);
}

/** A season that time has already ended keeps its champion. A new start spends the old season's buttons. */
async function resetSeason(turn: Turn, ref: RunRef): Promise<void> {
  await currentRun(turn, ref);
  await turn.saves.update(runDocument(ref), (run) => {
    if (!run) return { result: undefined };
    const startId = startIdFor(turn.action.id, run.moves);
    const state = ref.game.multiplayer?.resetSeason?.(run.state, turn.contextIn(ref, startId));
    return { save: { ...run, startId, state }, result: undefined };
  });
}

export async function resetSeasons(turn: Turn): Promise<void> {
  await Promise.all((await runsWithSeasons(turn)).map((ref) => resetSeason(turn, ref)));
}
