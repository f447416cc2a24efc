import { tokenise } from '../corpus/words.ts';
import { KeyTable } from '../key-table.ts';

/** The in-domain n-grams (the paper's X), numbered from 1, as key tables' slots, which threads share. */
export interface NgramIndex {
  order: number;
  /** By `wordNumber`'s hash. */
  words: Int32Array;
  /** By the number of the first n - 1 words, and the number of the last. */
  ngrams: Int32Array;
  /** Each n-gram's order. Entry 0 is unused. */
  orders: Uint8Array;
}

/**
 * A word's number, or 0 if it has none; with `fresh`, a new word gets that one.
 * Words are known by a 64-bit hash, which is several times faster than a `Map` of new strings.
 */
export function wordNumber(words: KeyTable, word: string, fresh = 0): number {
  let a = 0x811c9dc5 | 0;
  let b = Math.imul(word.length, 0x9e3779b1);
  for (let i = 0; i < word.length; i++) {
    const code = word.charCodeAt(i);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul(b ^ (b >>> 15) ^ code, 0x2c1b3c6d);
  }
  return fresh ? words.add(a, b, fresh) : words.get(a, b);
}

export function indexNgrams(sentences: Iterable<string>, order: number): NgramIndex {
  const [words, ngrams] = [new KeyTable(), new KeyTable()];
  const orders = [0];
  const noted = (number: number, n: number): number => {
    if (number === orders.length) orders.push(n);
    return number;
  };
  for (const sentence of sentences) {
    const ids = tokenise(sentence).map((word) => noted(wordNumber(words, word, orders.length), 1));
    for (let start = 0; start < ids.length; start++) {
      for (let n = 2, ngram = ids[start]; n <= order && start + n <= ids.length; n++) {
        ngram = noted(ngrams.add(ngram, ids[start + n - 1], orders.length), n);
      }
    }
  }
  return { order, words: words.slots, ngrams: ngrams.slots, orders: Uint8Array.from(orders) };
}
