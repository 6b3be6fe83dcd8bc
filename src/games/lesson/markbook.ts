import { Refusal } from "../../core/refusal.ts";
import type { Values } from "../../core/view.ts";
import { dotted, type Text, t, verbatim } from "../../core/words/text.ts";
import { lowestTerms, mixed } from "./fraction-words.ts";
import { readBars, readCents, readDivision, readNumber } from "./marking.ts";
import { type Key, type Question, sentences } from "./question.ts";

/** The question with the facts of its picture or table, for a teacher who sees neither. */
export function inWordsAlone({ prompt, picture, table }: Question): Text {
  const rows = table?.map(([label = "", value = ""]) => t("labelled", { label, value }));
  const facts = rows ? dotted(...rows) : picture?.essential && picture.alt;
  return facts ? sentences(...prompt, facts) : sentences(...prompt);
}

function numberGiven(key: Key & { type: "number" }, typed: string, locale: string): Text {
  const division = key.remainder && readDivision(typed, locale);
  if (division) return division.left > 0 ? t("with-remainder", division) : verbatim(division.full);
  const reading = readNumber(key, typed, locale);
  const [top, bottom] = lowestTerms(Number(reading.top), Number(reading.bottom));
  const wantsFraction = key.bottom > 1 && key.form !== "decimal";
  if (wantsFraction || 1e6 % bottom !== 0) return mixed(top, bottom);
  // A message would round a number to three places.
  return verbatim(1000 % bottom === 0 ? top / bottom : String(top / bottom));
}

/** The same for answers of equal value, however they were typed. */
export function answerGiven(key: Key, values: Values, locale: string): Text {
  if (key.type === "choice") {
    const option = key.options.find((_, index) => values.arg === String(index));
    if (!option) throw new Refusal("press-unknown");
    return option;
  }
  if (key.type === "bars") return dotted(...readBars(key, values, locale));
  const typed = values.answer ?? "";
  if (key.type === "number") return numberGiven(key, typed, locale);
  const { currency } = key.money;
  return verbatim({ cents: Math.round(readCents(typed, locale, currency)), currency });
}
