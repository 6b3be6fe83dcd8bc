import { stringify } from "csv-stringify/sync";
import { Hono } from "hono";
import { localPlayers } from "../../app/records/roster.ts";
import { runOf } from "../../app/runs/reference.ts";
import { runDocument } from "../../app/runs/run.ts";
import type { Saves } from "../../app/saves.ts";
import { Refusal } from "../../core/refusal.ts";
import { foldSeed } from "../../core/words/fold.ts";
import type { PlainKey } from "../../core/words/messages.ts";
import { contained } from "../../core/words/names.ts";
import { say } from "../../core/words/say.ts";
import { t } from "../../core/words/text.ts";
import { standardNames, standards } from "../../games/lesson/curriculum.ts";
import { lesson } from "../../games/lesson/game.ts";
import { standardName } from "../../games/lesson/view.ts";
import { localeOf } from "../server/http.ts";
import { html, pageOf, tableOf } from "./html.ts";
import { worksheet } from "./worksheet.ts";

const longestSeed = 60;

interface Pupil {
  name: string;
  /** In the order of the standards. */
  marks: { asked: number; right: number }[];
}

async function pupilsIn(saves: Saves): Promise<Pupil[]> {
  const markbook = async ({ id, name }: { id: string; name: string }): Promise<Pupil> => {
    const run = await saves.read(runDocument(runOf(lesson, id)));
    return {
      name,
      marks: standardNames.map((standard) => run?.state.accuracy[standard] ?? { asked: 0, right: 0 }),
    };
  };
  return Promise.all((await localPlayers(saves)).map(markbook));
}

function teacherPage(locale: string, pupils: Pupil[]): string {
  const words = (key: PlainKey): string => say(locale, t(key));
  const names = standardNames.map((standard) => say(locale, standardName(standard)));
  const rows = pupils.map(({ name, marks }) => [
    contained(name),
    ...marks.map(({ asked, right }) => (asked > 0 ? `${right} / ${asked}` : "–")),
  ]);
  return pageOf(
    locale,
    t("page-teacher"),
    html`<p><a href="./">${words("teacher-back")}</a></p>
      <h1>${words("page-teacher")}</h1>
      <h2>${words("teacher-worksheet")}</h2>
      <p>${words("teacher-worksheet-about")}</p>
      <form action="worksheet">
        <input type="hidden" name="locale" value="${locale}">
        <label>${words("teacher-seed")} <input name="seed" value="1" maxlength="${longestSeed}" required></label>
        <label>${words("teacher-standard")} <select name="standard">
          <option value="">${words("teacher-all-standards")}</option>
          ${standardNames.map((standard, index) => html`<option value="${standard}">${names[index] ?? ""}</option>`)}
        </select></label>
        <button>${words("teacher-make")}</button>
      </form>
      <h2>${words("accuracy")}</h2>
      ${tableOf([[words("page-player"), ...names], ...rows])}
      <p><a href="accuracy.csv">${words("teacher-download")}</a></p>`,
  );
}

function accuracyFile(pupils: Pupil[]): string {
  const heading = standardNames.flatMap((standard) =>
    ["asked", "right", "percent"].map((column) => `${standards[standard].code} ${column}`),
  );
  const rows = pupils.map(({ name, marks }) => [
    name,
    ...marks.flatMap(({ asked, right }) => [
      asked,
      right,
      asked > 0 ? Math.round((100 * right) / asked) : null,
    ]),
  ]);
  // Excel needs the mark to read UTF-8. Names are quoted, since some spreadsheets split at ";" too.
  return stringify([["player", ...heading], ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t]/,
    record_delimiter: "windows",
  });
}

export function teacherRoutes(saves: Saves): Hono {
  return new Hono()
    .get("/teacher", async (c) => c.html(teacherPage(localeOf(c), await pupilsIn(saves))))
    .get("/accuracy.csv", async (c) =>
      c.body(accuracyFile(await pupilsIn(saves)), 200, {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": 'attachment; filename="accuracy.csv"',
      }),
    )
    .get("/worksheet", async (c) => {
      const [seed, wanted] = [foldSeed(c.req.query("seed") ?? "") || "1", c.req.query("standard")];
      if (seed.length > longestSeed) throw new Refusal("seed-too-long", { limit: longestSeed });
      const chosen = standardNames.filter((standard) => !wanted || standard === wanted);
      if (chosen.length === 0)
        throw new Refusal("choice-unknown", { option: "standard", choices: standardNames });
      return c.html(await worksheet(localeOf(c), seed, chosen));
    });
}
