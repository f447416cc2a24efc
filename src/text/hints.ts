import type { Dictionaries } from '../pack/dictionary.ts';
import { Dictionary, type Entry, wordKey } from './dictionary.ts';
import { rulesFor } from './languages/index.ts';
import { CAPITAL, toPieces } from './pieces.ts';

export const HINT_OPEN = '\u0002';
export const HINT_CLOSE = '\u0003';

/** Picks the translations to show the network, from a word's entries. */
export type HintChoice = (entries: readonly Entry[]) => string[];

const TERM_WORDS = 3;
const CACHED_WORDS = 100_000;

/** The first sense of the two likeliest entries: the network knows whether it needs the noun or the verb. */
export const usualSenses: HintChoice = (entries) => [
  ...new Set(entries.slice(0, 2).map(({ senses }) => senses[0].text)),
];

const isWord = (piece: string): boolean => /^ \p{L}/u.test(piece);

/**
 * Puts dictionary translations into a source, between two markers, where the network would otherwise guess:
 * after a rare word, a term of several words, and a word that stands alone. It copies and inflects them.
 */
export class Hinter {
  private readonly dictionary: Dictionary;
  private readonly common: ReadonlySet<string>;
  private readonly cache = new Map<string, Entry[]>();

  constructor({ entries, common }: Dictionaries[string], language: string) {
    this.dictionary = new Dictionary(entries, rulesFor(language));
    this.common = new Set(common.split(' '));
  }

  hint(pieces: readonly string[], choose: HintChoice = usualSenses): string[] {
    const alone = pieces.filter(isWord).length === 1;
    // In a sentence a capital marks a name. On a sign or a menu it marks nothing.
    const sentence = /[.?!]$/.test(pieces.at(-1) ?? '');
    const hinted: string[] = [];
    for (let at = 0; at < pieces.length; ) {
      const [length, entries] = this.match(pieces, at, alone);
      const name = sentence && pieces[at - 1] === CAPITAL;
      const fitting = name ? entries.filter(({ headword }) => /^\p{Lu}/u.test(headword)) : entries;
      hinted.push(...pieces.slice(at, at + length));
      if (fitting.length > 0) hinted.push(HINT_OPEN, ...toPieces(choose(fitting).join(', ')), HINT_CLOSE);
      at += length;
    }
    return hinted;
  }

  knows(word: string): boolean {
    return this.common.has(wordKey(word)) || this.lookUp(word).length > 0;
  }

  /** How many pieces from `at` go together, and their entries if they deserve a hint. */
  private match(pieces: readonly string[], at: number, alone: boolean): [number, Entry[]] {
    if (!isWord(pieces[at])) return [1, []];
    for (let length = Math.min(TERM_WORDS, pieces.length - at); length > 1; length--) {
      const term = pieces.slice(at, at + length);
      const entries =
        term.every(isWord) && this.dictionary.startsTerm(term[0].slice(1)) ? this.lookUp(term.join('').slice(1)) : [];
      if (entries.length > 0) return [length, entries];
    }
    const word = pieces[at].slice(1);
    return [1, alone || !this.common.has(wordKey(word)) ? this.lookUp(word) : []];
  }

  lookUp(word: string): Entry[] {
    const entries = this.cache.get(word) ?? this.dictionary.lookUp(word);
    if (this.cache.size >= CACHED_WORDS) this.cache.clear();
    this.cache.set(word, entries);
    return entries;
  }
}
