import { rulesFor } from '../../src/text/languages/index.ts';
import { CORPUS_RULES, corpusRulesFor } from '../languages/index.ts';

/** For each common word, the languages that have it. */
const OWNERS = new Map<string, string[]>();
for (const [language, { commonWords }] of CORPUS_RULES) {
  for (const word of commonWords) OWNERS.set(word, [...(OWNERS.get(word) ?? []), language]);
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
