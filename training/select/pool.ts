import { tokenise } from '../corpus/words.ts';
import { KeyTable } from '../key-table.ts';
import { IntList } from './int-list.ts';
import type { NgramIndex } from './ngram-index.ts';

/** A feature is an n-gram's number above its order. A repeat within a sentence has order 0. */
export const ORDER_BITS = 4;
export const MAX_ORDER = 2 ** ORDER_BITS - 1;
/** A sentence's record starts with its number, its length in tokens and its count of features. */
export const RECORD = { number: 0, tokens: 1, features: 2, size: 3 } as const;

/** Sentences reduced to the in-domain n-grams that they hold, packed one record after another. */
export class Pool {
  readonly records = new IntList();
  /** How often each n-gram occurs in the pool. */
  readonly counts: Uint32Array;
  private readonly table: KeyTable;
  private readonly ids: number[] = [];

  constructor(readonly index: NgramIndex) {
    this.table = new KeyTable(index.slots);
    this.counts = new Uint32Array(index.orders.length);
  }

  /** Numbers must rise from one sentence to the next. */
  add(sentence: string, number: number): void {
    const { records, counts, table, ids } = this;
    const { words, order } = this.index;
    const tokens = tokenise(sentence);
    for (let i = 0; i < tokens.length; i++) ids[i] = words.get(tokens[i]) ?? 0;
    const record = records.length;
    records.push(number);
    records.push(tokens.length);
    records.push(0);

    // From the right, because an n-gram can be known only if it is without its first word.
    for (let start = tokens.length - 1, longest = 0; start >= 0; start--) {
      const limit = Math.min(order, longest + 1);
      const nextUse = ids.indexOf(ids[start], start + 1);
      let mayRepeat = nextUse >= 0 && nextUse < tokens.length;
      longest = 0;
      for (let ngram = ids[start]; ngram !== 0; ngram = longest < limit ? table.get(ngram, ids[start + longest]) : 0) {
        const feature = (ngram << ORDER_BITS) | ++longest;
        mayRepeat &&= this.holds(record, feature);
        records.push(mayRepeat ? ngram << ORDER_BITS : feature);
        counts[ngram]++;
      }
    }
    records.items[record + RECORD.features] = records.length - record - RECORD.size;
  }

  private holds(record: number, feature: number): boolean {
    const { items, length } = this.records;
    for (let i = record + RECORD.size; i < length; i++) if (items[i] === feature) return true;
    return false;
  }
}
