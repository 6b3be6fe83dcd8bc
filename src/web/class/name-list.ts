import { fold } from "../../core/words/fold.ts";
import { readName } from "../../core/words/names.ts";
import { languages, say } from "../../core/words/say.ts";
import { t } from "../../core/words/text.ts";

/** With fewer lines, "Ada, Bo" is more likely two pupils than a surname and a first name. */
const fewestRows = 3;

/** A cell in quotes keeps its commas. */
const cell = / *"(?:[^"]|"")*" *(?=[\t,;]|$)|[^\t,;，；、]+/g;
const numbering = /^(?:[(（#]?\p{Nd}+ ?(?:[.)）．:：–-] ?| (?=\p{L}))|[-–—*•·・●○▪◦①-⑳] ?)(?=[^\p{Nd}\s])/u;
/** The " 2. " of "1. Ada 2. Bo". */
const nextNumber = /(?<=\S) (?=\p{Nd}+[.)] ?\p{L})/gu;

const isNumber = (text: string): boolean => /^\p{Nd}+[.)]?$/u.test(text);
const isBullet = (text: string): boolean => /^[-–—*•·・●○▪◦]$/.test(text);
const isAddress = (text: string): boolean => /^\S+@\S+\.\S+$/.test(text);

function isHeading(text: string): boolean {
  const headings = languages.flatMap((language) => say(language, t("classroom-list-headings")).split(", "));
  return headings.map(fold).includes(fold(text).replace(/ ?:$/, ""));
}

function cellsOf(line: string): string[] {
  const listed = numbering.test(line.trim()) ? line.replace(nextNumber, ",") : line;
  const cells = (listed.match(cell) ?? [])
    .map((text) => text.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"')))
    .map((text) => readName(text.replace(/^\p{Cf}+$/u, "")).replace(numbering, ""))
    .filter((text) => text !== "" && !isAddress(text) && !isBullet(text));
  // Numbers are names only where there is nothing else.
  return cells.every(isNumber) ? cells : cells.filter((text) => !isNumber(text));
}

/** Whether each line is one pupil, with their name in parts. */
function isTable(lines: string[], rows: string[][]): boolean {
  const isInTwoParts = (line: string, index: number): boolean =>
    rows[index]?.length === 2 && !/[,;，、]\s*$/.test(line);
  return lines.every((line) => line.includes("\t")) || lines.every(isInTwoParts);
}

/** The names in a list as teachers type or paste one: lines, commas, numbers and bullets, or a spreadsheet's cells. */
export function namesIn(pasted: string): string[] {
  const all = pasted.split(/[\r\n\v\u2028\u2029]+/).filter((line) => cellsOf(line).length > 0);
  const hasHeading = all.length > 1 && cellsOf(all[0] ?? "").some(isHeading);
  const lines = all.slice(hasHeading ? 1 : 0);
  const rows = lines.map(cellsOf);
  const isOneEach = (hasHeading || lines.length >= fewestRows) && isTable(lines, rows);
  return isOneEach ? rows.map((parts) => parts.join(" ")) : rows.flat();
}
