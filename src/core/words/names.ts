import { Refusal } from "../refusal.ts";

// The last three are the braille blank, the object replacement mark and the null notehead.
const visible = /[^\s\p{Cc}\p{Cf}\p{Cs}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;

/** A name as it is kept, or "" for a blank one. A name that only looks blank is refused. */
export function readName(typed: string): string {
  if (typed.trim() !== "" && !visible.test(typed)) throw new Refusal("name-invisible");
  // A name comes back from its form with the marks that `contained` added.
  return typed
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
}

const rightToLeft =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Keeps right-to-left text from reordering what stands beside it, such as a score. */
function isolated(text: string): string {
  if (!rightToLeft.test(text)) return text;
  // The text's own embeddings and isolates could end this one early, or outlast it.
  return `\u2068${text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;
}

/** The colon of "https://", and the dot of "www.", ".gg/" or ".com". Not that of "Mr.Lemon". */
const jointOfLink =
  /:(?=\/\/)|(?<=\bwww)\.|\.(?=[a-z]{2,}\/|(?:com|net|org|gg|io|me|co|ly|tv|xyz|app|dev)\b)/gi;

/** A zero-width space leaves a link looking the same, but nothing takes it for one. */
function defused(text: string): string {
  return text.replace(jointOfLink, "$&\u200b");
}

/** A player's text, made fit to show among other words. Most text comes back unchanged. */
export function contained(text: string): string {
  return isolated(defused(text));
}
