import { newProfile, profileDocument } from "../../src/app/records/profile.ts";
import { runOf } from "../../src/app/runs/reference.ts";
import { newRun, runDocument } from "../../src/app/runs/run.ts";
import type { Game } from "../../src/core/game.ts";
import { withPar } from "../../src/games/town/planning/par.ts";
import { unstuck } from "../../src/games/town/planning/script.ts";
import { openStand } from "../../src/games/town/rules/opening.ts";
import type { Stand } from "../../src/games/town/state.ts";
import { rowsInAPage, type StoredRow } from "../../src/store/database.ts";
import { type Document, wrap } from "../../src/store/document.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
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
