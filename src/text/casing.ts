import { WORD } from './normalise.ts';
import { MARK } from './placeholders.ts';

/** How a sentence is capitalised as a whole. The network never sees it; the translation inherits it. */
export type SentenceCase = 'upper' | 'capital' | 'lower';

const FIRST_WORD = new RegExp(`^([^\\p{L}\\p{M}${MARK}]*)(${WORD})`, 'u');
/** A shift key let go too late: THank. Plurals of initials, such as IDs, are too short to match. */
const STRAY_CAPITAL = /(?<!\p{L})(\p{Lu})(\p{Lu})(?=\p{Ll}{2})/gu;

export function capitalise(word: string): string {
  return word.replace(/^./u, (letter) => letter.toUpperCase());
}

export function decapitalise(word: string): string {
  return word.replace(/^./u, (letter) => letter.toLowerCase());
}

export function sentenceCase(text: string): SentenceCase {
  if (!/\p{Ll}/u.test(text) && /\p{Lu}{2}/u.test(text)) return 'upper';
  const first = FIRST_WORD.exec(text)?.[2];
  if (first === undefined) return /[.?!]$/.test(text) ? 'capital' : 'lower';
  return /^\p{Ll}/u.test(first) ? 'lower' : 'capital';
}

/** Removes the capitals that say nothing about a word. `isName` keeps a first word's capital. */
export function foldCase(text: string, isName?: (word: string) => boolean): string {
  if (sentenceCase(text) === 'upper') return text.toLowerCase();
  return text
    .replace(STRAY_CAPITAL, (_, first: string, second: string) => first + second.toLowerCase())
    .replace(FIRST_WORD, (all, opening: string, word: string) =>
      /^.+\p{Lu}/u.test(word) || isName?.(word) ? all : opening + decapitalise(word),
    );
}

export function applyCase(text: string, style: SentenceCase): string {
  if (style === 'upper') return text.toUpperCase();
  if (style === 'lower') return text;
  return text.replace(FIRST_WORD, (all, opening: string, word: string) =>
    /\p{Lu}/u.test(word) ? all : opening + capitalise(word),
  );
}
