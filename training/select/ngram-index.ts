import { tokenise } from '../corpus/words.ts';
import { KeyTable } from '../key-table.ts';

/**
 * The in-domain n-grams (the paper's X), numbered from 1, in a form that can be posted to a thread.
 * An n-gram's key is the number of its first n - 1 words and the number of its last.
 */
export interface NgramIndex {
  order: number;
  words: Map<string, number>;
  slots: Int32Array;
  /** Each n-gram's order. Entry 0 is unused. */
  orders: Uint8Array;
}

export function indexNgrams(sentences: Iterable<string>, order: number): NgramIndex {
  const words = new Map<string, number>();
  const table = new KeyTable();
  const orders = [0];
  for (const sentence of sentences) {
    const ids = tokenise(sentence).map((word) => {
      if (!words.has(word)) words.set(word, orders.push(1) - 1);
      return words.get(word) as number;
    });
    for (let start = 0; start < ids.length; start++) {
      for (let n = 2, ngram = ids[start]; n <= order && start + n <= ids.length; n++) {
        ngram = table.add(ngram, ids[start + n - 1], orders.length);
        if (ngram === orders.length) orders.push(n);
      }
    }
  }
  return { order, words, slots: table.slots, orders: Uint8Array.from(orders) };
}
