const isDigit = (codePoint: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode keeps each script's digits in a row, from zero to nine. Some rows follow one another. */
function asciiDigit(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0;
  let digitsBefore = 0;
  while (isDigit(codePoint - digitsBefore - 1)) digitsBefore++;
  return String(digitsBefore % 10);
}

/** One spelling for all that read alike: lower case and ASCII digits, with no accents or invisible marks. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replaceAll("’", "'");
}

/** Japanese has no spaces, so each kanji counts as a word. */
export function wordsIn(text: string): string[] {
  return fold(text).match(/\p{Script=Han}|[^\s\d'・\p{Script=Han}-]+/gu) ?? [];
}

/** One spelling of a seed, whatever its case, width and spacing. Accents stay: dropping them would change its town. */
export function foldSeed(typed: string): string {
  return typed
    .toLowerCase()
    .normalize("NFKC")
    .replace(/[\u00ad\u200b\u2060\p{Bidi_Control}]/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
