import { Refusal } from "../../core/refusal.ts";
import { t } from "../../core/words/text.ts";
import { timeOf } from "../../util/snowflake.ts";
import type { Reply } from "../action.ts";
import { games } from "../games.ts";
import { boardDocument, boardKey, everywhere, withdraw } from "../records/boards.ts";
import { playerDocument } from "../records/profile.ts";
import { gameFor, runDocument } from "../runs/run.ts";
import { vacate } from "../runs/seating.ts";
import type { Visit } from "../turn.ts";
import { contests } from "./contests.ts";

const questionLastsMs = 10 * 60_000;

function soloRuns({ input }: Visit): string[] {
  return games.filter(({ company }) => !company).map(({ id }) => `${id}:${input.person.id}`);
}

/** A board may be a step ahead of the player's own list, so the nearest ones are always looked at. */
function boardKeys({ player, input }: Visit): string[] {
  const scopes = [everywhere, ...(input.server ? [input.server] : [])];
  const nearest = scopes.flatMap((scope) => contests.map(({ id }) => boardKey(scope, id)));
  return [...new Set([...Object.keys(player.bests), ...nearest])];
}

async function gathered(
  keys: string[],
  find: (key: string) => Promise<unknown>,
): Promise<Record<string, unknown>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await find(key)])));
}

export async function exportData(visit: Visit): Promise<Reply> {
  const { id } = visit.input.person;
  const [player, solo, shared, boards] = await Promise.all([
    visit.read(playerDocument(id)),
    gathered(soloRuns(visit), (runId) => visit.read(runDocument(runId))),
    gathered(visit.player.shared, async (runId) => {
      const run = await visit.read(runDocument(runId));
      return run && gameFor(runId).company?.shareOf(run.state, id);
    }),
    gathered(boardKeys(visit), async (key) =>
      (await visit.read(boardDocument(key)))?.find((entry) => entry.id === id),
    ),
  ]);
  const text = JSON.stringify(
    { id, player, games: { ...solo, ...shared }, boards },
    (key, value) => (key === "seed" ? undefined : value),
    2,
  );
  return visit.privately({
    cards: [{ tone: "info", title: t("data-export-title"), lines: [t("data-export")] }],
    rows: [],
    file: { name: "lemonade-stand-data.json", text },
  });
}

export function askToDelete(visit: Visit): Reply {
  const target = { command: "data", options: { confirm: String(timeOf(visit.input.id)) } };
  return visit.privately({
    cards: [{ tone: "bad", title: t("data-delete-title"), lines: [t("data-delete-question")] }],
    rows: [
      [
        { label: t("button-delete-all"), target, emphasis: "danger" },
        { label: t("button-keep-data"), target: { command: "settings" } },
      ],
    ],
  });
}

/** The player's own document goes last, since it says where the rest is. So a deletion that fails can be tried again. */
export async function deleteData(visit: Visit, askedAt: number): Promise<Reply> {
  if (!(timeOf(visit.input.id) - askedAt < questionLastsMs)) throw new Refusal("data-question-expired");
  await Promise.all([
    ...visit.player.shared.map((runId) => vacate(visit, runId)),
    ...boardKeys(visit).map((key) => withdraw(visit, key)),
  ]);
  await Promise.all(soloRuns(visit).map((runId) => visit.erase(runDocument(runId))));
  await visit.erase(playerDocument(visit.input.person.id));
  return visit.privately({
    cards: [{ tone: "info", title: t("data-deleted-title"), lines: [t("data-deleted")] }],
    rows: [],
  });
}
