import { Refusal } from "../../core/refusal.ts";
import type { Player } from "../records/profile.ts";
import type { Visit } from "../turn.ts";
import { gameFor, runDocument } from "./run.ts";

const duelsKept = 5;
const mostLastingGames = 20;

export const isDuel = (runId: string): boolean => runId.startsWith("duel:");

/** A solo run's id names its owner, and is checked before the run is read. */
export function isSeated(runId: string, state: unknown, playerId: string): boolean {
  return (
    gameFor(runId)
      .company?.players(state)
      .some(({ id }) => id === playerId) ?? true
  );
}

export function checkRoom({ shared }: Player, runId: string): void {
  if (!isDuel(runId) && shared.filter((other) => !isDuel(other)).length >= mostLastingGames) {
    throw new Refusal("too-many-games", { most: mostLastingGames });
  }
}

function activated(player: Player, runId: string, actionId: string): Player {
  if (BigInt(actionId) <= BigInt(player.activeSince)) return player;
  return {
    ...player,
    active: runId,
    activeSince: actionId,
    home: gameFor(runId).company ? player.home : runId,
  };
}

export async function activate(visit: Visit, runId: string): Promise<void> {
  if (visit.player.active !== runId)
    await visit.changePlayer((player) => activated(player, runId, visit.input.id));
}

/** Takes the player out of a shared game, which is deleted if they were the last. */
export function vacate(visit: Visit, runId: string): Promise<void> {
  const { company } = gameFor(runId);
  return visit.update(runDocument(runId), (run) => {
    if (!run || !company) return { result: undefined };
    const state = company.without(run.state, visit.input.person.id);
    return { save: company.players(state).length > 0 ? { ...run, state } : null, result: undefined };
  });
}

/** Keeps the player's list of shared games, and their active stand, in step with a run's seats. */
export async function noteSeating(
  visit: Visit,
  runId: string,
  state: unknown,
  isJoining: boolean,
): Promise<void> {
  if (!gameFor(runId).company) return;
  const { id, person } = visit.input;
  const [seated, listed] = [isSeated(runId, state, person.id), visit.player.shared.includes(runId)];
  if (seated === listed) return seated && isJoining ? activate(visit, runId) : undefined;
  const dropped = seated ? [...visit.player.shared, runId].filter(isDuel).slice(0, -duelsKept) : [];
  await Promise.all(dropped.map((old) => vacate(visit, old)));
  await visit.changePlayer((player) => {
    const others = player.shared.filter((other) => other !== runId && !dropped.includes(other));
    if (seated) return activated({ ...player, shared: [...others, runId] }, runId, id);
    const rest = { ...player, shared: others };
    return player.active === runId ? activated(rest, player.home, id) : rest;
  });
}
