import type { Picture } from "../../core/picture.ts";
import { randomFor } from "../../core/random.ts";
import { say } from "../../core/words/say.ts";
import { type Text, t } from "../../core/words/text.ts";
import { type Asked, questionsFor, type Standard } from "../../games/lesson/curriculum.ts";
import { type Material, sampleMaterial } from "../../games/lesson/material.ts";
import type { Key } from "../../games/lesson/question.ts";
import { standardName } from "../../games/lesson/view.ts";
import { draw } from "../../pictures/studio.ts";
import { type Html, html, pageOf, tableOf } from "./html.ts";

const questionsOnASheet = 12;
const letters = "ABCD";

/** Each problem has a pretend stand of its own, so that one does not answer another. */
function materialFor(seed: string, asked: number): Material {
  const random = randomFor(seed, asked, "material");
  const days = sampleMaterial.days.map(({ day }) => ({
    day,
    sold: random.whole(12, 78),
    price: 5 * random.whole(11, 49),
  }));
  return { ...sampleMaterial, days };
}

async function pictureOf(locale: string, { drawing, alt }: Picture): Promise<Html> {
  const painting = await draw(locale, drawing, Date.now() + 10_000);
  const words = say(locale, alt);
  return painting
    ? html`<img src="data:image/${painting.format};base64,${painting.data.toString("base64")}" alt="${words}">`
    : html`<p>${words}</p>`;
}

function answerSpace(locale: string, key: Key): Html {
  if (key.type === "choice") {
    return html`<p class="choices">${key.options.map((option, index) => html`<span>${letters[index] ?? ""}) ${say(locale, option)}</span>`)}</p>`;
  }
  if (key.type !== "bars") return html`<p class="blank"></p>`;
  const squares = Array.from({ length: Math.max(...key.heights) + 1 }, () => key.labels.map(() => ""));
  return html`<div class="squares">${tableOf([key.labels.map((label) => say(locale, label)), ...squares])}</div>`;
}

/** The steps of a problem share a story and a picture. */
async function problemOf(locale: string, steps: Asked[]): Promise<Html> {
  const [{ prompt, picture, table }] = steps as [Asked];
  const words = (text: Text): string => say(locale, text);
  const asks = steps.map(
    (step) =>
      html`<p>${words(step.onPaper ?? (step.prompt.at(-1) as Text))}</p>${answerSpace(locale, step.key)}`,
  );
  return html`<li><div class="problem">
    <div>${prompt.slice(0, -1).map((line) => html`<p>${words(line)}</p>`)}${asks}</div>
    ${picture ? await pictureOf(locale, picture) : table ? tableOf(table.map((row) => row.map(words))) : ""}
  </div></li>`;
}

function keyOf(locale: string, steps: Asked[]): Html {
  const answers = steps.map(
    ({ key, worked }) =>
      html`<p>${key.type === "choice" ? `${letters[key.right]}) ` : ""}${say(locale, worked)}</p>`,
  );
  return html`<li>${answers}<small>${say(locale, standardName((steps[0] as Asked).standard))}</small></li>`;
}

export async function worksheet(locale: string, seed: string, standards: Standard[]): Promise<string> {
  const problems: Asked[][] = [];
  for (const question of questionsFor(
    seed,
    (asked) => materialFor(seed, asked),
    questionsOnASheet,
    {},
    standards,
  )) {
    if (question.step === 0) problems.push([]);
    problems.at(-1)?.push(question);
  }
  return pageOf(
    locale,
    t("worksheet-title", { seed }),
    html`<p class="screen-only">${say(locale, t("worksheet-print"))}</p>
      <h1>${say(locale, t("worksheet-title", { seed }))}</h1>
      <p class="blank">${say(locale, t("page-player-name"))}</p>
      <ol>${await Promise.all(problems.map((steps) => problemOf(locale, steps)))}</ol>
      <section class="key"><h1>${say(locale, t("worksheet-key", { seed }))}</h1><ol>${problems.map((steps) => keyOf(locale, steps))}</ol></section>`,
  );
}
