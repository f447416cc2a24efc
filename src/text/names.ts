import { wordKey } from './dictionary.ts';

const WORDS = /[\p{L}\p{M}]+/gu;
const SHARED_START = 3;

/**
 * The network spells a long, unknown name piece by piece, and may skip a piece or a capital.
 * This puts the source's spelling in place of an unknown word of the translation that starts the same way.
 */
export function mendNames(
  source: string,
  translation: string,
  isKnown: (word: string, side: 'from' | 'to') => boolean,
): string {
  const sourceWords: readonly string[] = source.match(WORDS) ?? [];
  const written = new Set(translation.match(WORDS));
  // A first word's capital shows nothing, unless the word stands alone.
  const names = sourceWords
    .slice(sourceWords.length > 1 ? 1 : 0)
    .filter((word) => /^\p{Lu}\p{Ll}{3}/u.test(word) && !written.has(word) && !isKnown(word, 'from'));
  // A spelling that differs by a letter is more likely the language's own: Lituania, Copenhague.
  const isSlip = (word: string, name: string): boolean =>
    word === name.toLowerCase() ||
    (wordKey(word).startsWith(wordKey(name).slice(0, SHARED_START)) && Math.abs(word.length - name.length) > 1);
  return translation.replace(WORDS, (word) => {
    const at = names.findIndex((name) => isSlip(word, name));
    return at < 0 || sourceWords.includes(word) || isKnown(word, 'to') ? word : names.splice(at, 1)[0];
  });
}
