import { newPlayer } from "../../src/app/records/profile.ts";
import { newRun } from "../../src/app/runs/run.ts";
import { openStand, type Stand } from "../../src/games/town/state.ts";
import { rowsInAPage, type StoredRow } from "../../src/store/database.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { newSnowflake } from "../../src/util/snowflake.ts";
import { followsForecast, playDay } from "../strategies.ts";
import { playerId } from "./rig.ts";

function rowOf(key: string, data: unknown): StoredRow {
  return { key: `keyv:discord:${key}`, value: JSON.stringify({ value: { revision: 1, format: 1, data } }) };
}

/** Gives each of so many players the same stand, as their active one. */
export async function fill(path: string, players: number, game: string, state: unknown): Promise<void> {
  const database = await openSqlite(path);
  const run = newRun(state, newSnowflake());
  await database.transaction("write", async (table) => {
    const rows: StoredRow[] = [];
    for (let index = 0; index < players; index++) {
      const id = playerId(index);
      rows.push(
        rowOf(`run:${game}:${id}`, run),
        rowOf(`player:${id}`, { ...newPlayer(id), active: `${game}:${id}` }),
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
