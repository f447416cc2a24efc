import { append } from '../../src/text/append.ts';
import { rulesFor } from '../../src/text/languages/index.ts';
import { CORPUS_RULES, corpusRulesFor } from '../languages/index.ts';
import { type Languages, type Pair, SIDES } from './pair.ts';
import { lowerWords } from './words.ts';

const SWAP_SAMPLE = 50;

/** For each common word, the languages that have it. */
const OWNERS = new Map<string, string[]>();
for (const [language, { commonWords }] of CORPUS_RULES) {
  for (const word of commonWords) append(OWNERS, word, language);
}

/** Whether text is mostly in another script, or has more of another language's common words than of its own. */
export function isWrongLanguage(text: string, words: readonly string[], language: string): boolean {
  const { foreignScript } = rulesFor(language);
  if (foreignScript && /[^ -ÿ]/.test(text) && 2 * (text.match(foreignScript) ?? []).join('').length > text.length)
    return true;
  const { commonWords } = corpusRulesFor(language);
  if (commonWords.size === 0) return false;
  let own = 0;
  const rivals: Record<string, number> = {};
  for (const word of new Set(words)) {
    if (commonWords.has(word)) own++;
    else for (const owner of OWNERS.get(word) ?? []) rivals[owner] = (rivals[owner] ?? 0) + 1;
  }
  return Object.values(rivals).some((count) => count >= 2 && count > own);
}

/** Whether several of the first pairs are in the wrong languages, and none would be the other way round. */
export function looksSwapped(pairs: readonly Pair[], languages: Languages): boolean {
  const wrongAs = (order: Languages): number =>
    pairs
      .slice(0, SWAP_SAMPLE)
      .filter((pair) => SIDES.some((side) => isWrongLanguage(pair[side], lowerWords(pair[side]), order[side]))).length;
  const asGiven = wrongAs(languages);
  return asGiven >= 5 && wrongAs([languages[1], languages[0]]) === 0;
}
