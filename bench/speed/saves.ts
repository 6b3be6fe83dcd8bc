import { postDocument } from "../../src/app/posts/post.ts";
import { hourDocument } from "../../src/app/posts/timetable.ts";
import { boardDocument, boardKey } from "../../src/app/records/boards.ts";
import { newProfile, profileDocument } from "../../src/app/records/profile.ts";
import { runOf } from "../../src/app/runs/reference.ts";
import { newRun, runDocument } from "../../src/app/runs/run.ts";
import type { Game } from "../../src/core/game.ts";
import { dailyContest } from "../../src/games/town/daily/game.ts";
import { withPar } from "../../src/games/town/planning/par.ts";
import { unstuck } from "../../src/games/town/planning/script.ts";
import { openStand } from "../../src/games/town/rules/opening.ts";
import type { Stand } from "../../src/games/town/state.ts";
import { rowsInAPage, type StoredRow } from "../../src/store/database.ts";
import { type Document, wrap } from "../../src/store/document.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { dateAt, dayMs } from "../../src/util/days.ts";
import { followsForecast } from "../strategies.ts";
import { playerId } from "./rig.ts";

function rowOf<Data>(document: Document<Data>, data: Data): StoredRow {
  return { key: `keyv:discord:${document.key}`, value: JSON.stringify({ value: wrap(document, data) }) };
}

/** Gives each of so many players the same stand, as their active one. */
export async function fill<State>(
  path: string,
  players: number,
  game: Game<State>,
  state: State,
): Promise<void> {
  const database = await openSqlite(path);
  const run = newRun(game, state, "bench");
  await database.transaction("write", async (table) => {
    const rows: StoredRow[] = [];
    for (let index = 0; index < players; index++) {
      const id = playerId(index);
      const ref = runOf(game, id);
      rows.push(
        rowOf(runDocument(ref), run),
        rowOf(profileDocument(id), { ...newProfile(id), active: ref.id }),
      );
      if (rows.length >= rowsInAPage || index === players - 1) await table.insert(rows.splice(0));
    }
  });
  await database.close();
}

/** So many servers, each with yesterday's board and a post that is due. */
export async function fillPosts(path: string, servers: number): Promise<void> {
  const database = await openSqlite(path);
  const today = dateAt(Date.now());
  const ids = Array.from({ length: servers }, (_, index) => `6${String(index).padStart(17, "0")}`);
  const board = Array.from({ length: 20 }, (_, index) => ({
    id: playerId(index),
    name: `Player ${index}`,
    score: 9000 - index,
    round: today - 1,
  }));
  const rows = ids.flatMap((id) => [
    rowOf(postDocument(id), { channel: id, hour: 0, locale: "en-US", since: today * dayMs }),
    rowOf(boardDocument(boardKey(id, dailyContest.id, today - 1)), board),
  ]);
  rows.push(rowOf(hourDocument(0), ids));
  await database.transaction("write", async (table) => {
    while (rows.length > 0) await table.insert(rows.splice(0, rowsInAPage));
  });
  await database.close();
}

/**
 * An endless Town on Hard, where stock is kept by its age, really played up to the morning of `day`.
 * It has no draw, since the permit would end it.
 */
export function townOn(day: number): Stand {
  const terms = { seed: "bench", region: "lemonade", difficulty: "hard", days: 0, kind: "ranked" } as const;
  let stand: Stand = withPar({ ...openStand(terms), owned: ["register"], draw: undefined });
  while (stand.day < day) stand = withPar(followsForecast(unstuck(stand)));
  return stand;
}
