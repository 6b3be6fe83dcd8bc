import { lesson } from "../games/lesson/game.ts";
import { materialFrom } from "../games/lesson/material.ts";
import { type Lesson, newRound } from "../games/lesson/state.ts";
import type { Document } from "../store/store.ts";
import type { Reply } from "./action.ts";
import { hasSeen } from "./runs/applied.ts";
import { move } from "./runs/move.ts";
import { advance, gameFor, newRun, type Run, runDocument } from "./runs/run.ts";
import type { Visit } from "./turn.ts";

export function lessonDocument(playerId: string): Document<Run<Lesson>> {
  return runDocument(`lesson:${playerId}`) as Document<Run<Lesson>>;
}

/** Resumes the round under way, or makes one from the active stand's days. */
export async function openLesson(visit: Visit): Promise<Reply> {
  const { id, person } = visit.input;
  const { active } = visit.player;
  const stand = await visit.read(runDocument(active));
  const material = materialFrom(stand && gameFor(active).recentDays?.(stand.state, person.id));
  const seed = visit.contextIn(active).newSeed();
  await visit.update(lessonDocument(person.id), (run) => {
    if (run && (lesson.underWay(run.state) || hasSeen(run.seen, id))) return { result: undefined };
    const state = newRound(seed, material, run?.state);
    return { save: advance(newRun(state, id, run), state, id), result: undefined };
  });
  return move(visit, `lesson:${person.id}`, { verb: "show" });
}
