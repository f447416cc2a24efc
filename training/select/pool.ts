import { tokenise } from '../corpus/words.ts';
import { KeyTable } from '../key-table.ts';
import { IntList } from './int-list.ts';
import { type NgramIndex, wordNumber } from './ngram-index.ts';
import { ORDER_BITS, RECORD } from './records.ts';

/** Turns sentences into records. */
export class Pool {
  readonly records = new IntList();
  private readonly words: KeyTable;
  private readonly ngrams: KeyTable;
  private scratch = new Int32Array(0);

  constructor(private readonly index: NgramIndex) {
    this.words = new KeyTable(index.words);
    this.ngrams = new KeyTable(index.ngrams);
  }

  add(sentence: string, number: number): void {
    const { records, words, ngrams } = this;
    const { order } = this.index;
    const tokens = tokenise(sentence);
    const { length } = tokens;
    if (2 * length > this.scratch.length) this.scratch = new Int32Array(2 * length);
    // The first half holds the words; the second, the n-gram of the current order that starts at each.
    const { scratch } = this;
    for (let i = 0; i < length; i++) scratch[i] = scratch[length + i] = wordNumber(words, tokens[i]);

    const record = records.length;
    const items = records.reserve(RECORD.header + length * order);
    const first = record + RECORD.header;
    let end = first;
    for (let n = 1, repeats = true; n <= order; n++) {
      const from = end;
      const mayRepeat: boolean = repeats;
      repeats = false;
      for (let start = 0, at = length; start + n <= length; start++, at++) {
        // An n-gram can be known only if both of its (n - 1)-grams are.
        if (n > 1) scratch[at] = scratch[at] && scratch[at + 1] && ngrams.get(scratch[at], scratch[start + n - 1]);
        if (scratch[at] === 0) continue;
        const feature = (scratch[at] << ORDER_BITS) | n;
        let earlier: number = mayRepeat ? from : end;
        while (earlier < end && items[earlier] !== feature) earlier++;
        repeats ||= earlier < end;
        items[end] = earlier < end ? feature - n : feature;
        end++;
      }
      if (end === from) break;
    }
    items[record + RECORD.number] = number;
    items[record + RECORD.tokens] = length;
    items[record + RECORD.features] = end - first;
    records.length = end;
  }
}
