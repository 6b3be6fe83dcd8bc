import { NoRoom } from "../../core/refusal.ts";
import { partsOf } from "../../core/server-owner.ts";
import type { Reply } from "../reply.ts";
import type { Turn } from "../turn.ts";
import type { Attempt } from "./admit.ts";
import { move } from "./move.ts";
import { isSeated, type RunRef } from "./reference.ts";
import { runsInServer, spareRun } from "./server-runs.ts";

// A game whose runs belong to a server opens another when all of them are full.

/** `best` is where the player sits, or else has room: `wanted`, if that has. */
export async function lookForRoom<State>(
  turn: Turn,
  wanted: RunRef<State>,
): Promise<{ best: RunRef<State> | undefined; all: RunRef<State>[] }> {
  const { game, owner } = wanted;
  const runs = await runsInServer(turn.saves, game, partsOf(owner).server);
  const withRoom = runs.filter(({ run }) => game.multiplayer?.overflow?.hasRoom(run.state, turn.now));
  const best =
    runs.find(({ ref, run }) => isSeated(ref, run.state, turn.action.person.id)) ??
    withRoom.find(({ ref }) => ref.id === wanted.id) ??
    withRoom[0];
  return { best: best?.ref, all: runs.map(({ ref }) => ref) };
}

/** If others take the last seats in the meantime, it looks again. */
export async function moveWhereThereIsRoom<State>(
  turn: Turn,
  wanted: RunRef<State>,
  attempt: Attempt<State>,
): Promise<Reply> {
  const { best, all } = await lookForRoom(turn, wanted);
  const ref = best ?? (await spareRun(turn.saves, wanted.game, partsOf(wanted.owner).server, all));
  try {
    return await move(turn, ref, attempt);
  } catch (error) {
    if (error instanceof NoRoom) return moveWhereThereIsRoom(turn, wanted, attempt);
    throw error;
  }
}
