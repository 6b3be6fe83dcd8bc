import { expect, test } from "vitest";
import { upgraded } from "../../core/format.ts";
import { say } from "../../core/words/say.ts";
import { lesson } from "./game.ts";
import { sampleMaterial } from "./material.ts";

const context = { run: "lesson:1", startId: "abc", locale: "en-US", newSeed: () => "new" };
const accuracy = { data: { asked: 2, right: 1 } };
const saved = (index, stage) =>
  upgraded(lesson, 1, {
    round: { seed: "old", material: sampleMaterial, trouble: {} },
    ...{ index, stage, rightFirstTime: 1, trouble: {}, accuracy },
  });
const shown = (state, note) =>
  lesson
    .view(state, context, note)
    .cards.flatMap(({ title, lines }) => [title, ...lines])
    .map((text) => say("en-US", text))
    .join(" ");

test.each([
  [0, "asked", "choose", 1],
  [2, "asked", "answer", 3],
  [2, "hinted", "answer", 4],
  [2, "right", "next", 4],
  [6, "shown", "next", 8],
])(
  "a round of format 1 at %i, %s: %s marks nothing, and leads to question %i",
  (index, stage, verb, number) => {
    const old = saved(index, stage);
    expect(shown(old)).toBe(
      "Lessons The questions have changed since you began this round. Your marks so far are kept.",
    );
    expect(lesson.verbs.answer.form(old).fields).toHaveLength(1);
    const { state, note, answer, restarted } = lesson.verbs[verb].play(
      old,
      { arg: "0", answer: "3" },
      context,
    );
    expect([answer, restarted, state.accuracy, state.rightFirstTime]).toEqual([undefined, true, accuracy, 1]);
    expect(shown(state, note)).toMatch(`Question ${number} of 8 The questions have changed`);
    expect(lesson.view(state, context).cards).toHaveLength(1);
  },
);

test("a round of format 1 that had ended stays ended, with its own score", () => {
  expect(shown(saved(5, "asked"))).toContain("You got 1 of 5");
  expect(shown(lesson.verbs.next.play(saved(7, "right"), {}, context).state)).toContain("You got 1 of 8");
  expect(shown(lesson.enter(saved(5, "asked"), {}, context).state)).toContain("Question 1 of 8");
});
