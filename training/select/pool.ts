import { tokenise } from '../corpus/words.ts';
import { KeyTable } from '../key-table.ts';
import { IntList } from './int-list.ts';
import type { NgramIndex } from './ngram-index.ts';
import { ORDER_BITS, RECORD } from './records.ts';

/** Turns sentences into records. */
export class Pool {
  readonly records = new IntList();
  private readonly table: KeyTable;
  private ids = new Int32Array(0);

  constructor(private readonly index: NgramIndex) {
    this.table = new KeyTable(index.slots);
  }

  add(sentence: string, number: number): void {
    const { records, table } = this;
    const { words, order } = this.index;
    const tokens = tokenise(sentence);
    const { length } = tokens;
    if (length > this.ids.length) this.ids = new Int32Array(length);
    const { ids } = this;
    for (let i = 0; i < length; i++) ids[i] = words.get(tokens[i]) ?? 0;

    const record = records.length;
    const items = records.reserve(RECORD.header + length * order);
    const first = record + RECORD.header;
    let end = first;
    // From the right, because an n-gram can be known only if it is known without its first word.
    for (let start = length - 1, n = 0; start >= 0; start--) {
      const longest = Math.min(order, n + 1);
      let repeats = true;
      n = 0;
      for (let ngram = ids[start]; ngram !== 0; ngram = n < longest ? table.get(ngram, ids[start + n]) : 0) {
        const feature = (ngram << ORDER_BITS) | ++n;
        if (repeats) {
          let i = first;
          while (i < end && items[i] !== feature) i++;
          repeats = i < end;
        }
        items[end++] = repeats ? ngram << ORDER_BITS : feature;
      }
    }
    items[record + RECORD.number] = number;
    items[record + RECORD.tokens] = length;
    items[record + RECORD.features] = end - first;
    records.length = end;
  }
}
