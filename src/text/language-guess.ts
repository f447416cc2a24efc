const WORDS = /\p{L}[\p{L}\p{M}']+/gu;
const SAMPLE = 400;
/** Many short words belong to both languages, so this share of foreign ones is a lot. */
const PLAIN_SHARE = 0.3;

/** Whether a text is plainly in `language`, and not in the `expected` one. */
export function isPlainly(
  text: string,
  language: string,
  expected: string,
  knows: (word: string, language: string) => boolean,
): boolean {
  const words: readonly string[] = text.slice(0, SAMPLE).match(WORDS) ?? [];
  const strange = words.filter((word) => !knows(word, expected));
  // Most text ends here, before the other language's dictionary has to be indexed.
  if (strange.length < Math.max(1, PLAIN_SHARE * words.length)) return false;
  const foreign = strange.filter((word) => knows(word, language)).length;
  const own = words.filter((word) => knows(word, expected) && !knows(word, language)).length;
  return foreign >= Math.max(1, PLAIN_SHARE * words.length, 3 * own);
}
