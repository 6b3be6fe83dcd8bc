import { newProfile, profileDocument } from "../../src/app/records/profile.ts";
import { runOf } from "../../src/app/runs/reference.ts";
import { newRun, runDocument } from "../../src/app/runs/run.ts";
import type { Game } from "../../src/core/game.ts";
import { openStand } from "../../src/games/town/rules/opening.ts";
import type { Stand } from "../../src/games/town/state.ts";
import { rowsInAPage, type StoredRow } from "../../src/store/database.ts";
import { type Document, wrap } from "../../src/store/document.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { followsForecast, playDay } from "../strategies.ts";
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

/** An endless Town on Hard, where stock is kept by its age, really played up to the morning of `day`. */
export function townOn(day: number): Stand {
  let stand = openStand({ seed: "bench", region: "lemonade", difficulty: "hard", days: 0, kind: "ranked" });
  while (stand.day < day) stand = playDay(stand, followsForecast, "register");
  return stand;
}
