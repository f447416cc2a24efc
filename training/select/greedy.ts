import TinyQueue from 'tinyqueue';
import { IntList } from './int-list.ts';
import type { NgramIndex } from './ngram-index.ts';
import { copyRecords, MAX_ORDER, ORDER_BITS, RECORD, recordEnd } from './records.ts';
import { infrequency } from './score.ts';
import type { Selection } from './settings.ts';

/** Scores are filed in bands, this many to a doubling, from 2^-32 up. */
const BANDS_PER_DOUBLING = 256;
const bandOf = (score: number): number => Math.floor((Math.log2(score) + 32) * BANDS_PER_DOUBLING);

const PREFETCH = 64;
const sink = new Int32Array(1);

/** Touches scattered records in a tight loop, so that the processor waits for their memory all at once. */
function prefetch(records: Int32Array, starts: Int32Array): void {
  for (let i = 0; i < starts.length; i++)
    sink[0] ^= records[starts[i]] ^ records[Math.min(starts[i] + 15, records.length - 1)];
}

interface Contender {
  record: number;
  number: number;
  score: number;
}

/**
 * Infrequent n-gram Recovery: takes the best sentence, counts its n-grams, and goes on until no
 * sentence scores. Of equal sentences the lowest number goes first. Gives the chosen records in order.
 *
 * The choice is exact, though few scores are recomputed. A score only falls, so an old one is an upper
 * bound: sentences wait in the band of their last score, and only the top band is kept in order.
 */
export function chooseGreedily(
  records: Int32Array,
  index: NgramIndex,
  { threshold, equation }: Pick<Selection, 'threshold' | 'equation'>,
): Int32Array<ArrayBuffer> {
  /** max(0, t - C(w)) for each n-gram. */
  const wanted = new Uint16Array(index.orders.length).fill(threshold);
  const needs = new Float64Array(index.order + 1);

  /** Also moves the features that are no longer wanted to the back, where the next look skips them. */
  const score = (record: number): number => {
    for (let n = 0; n < needs.length; n++) needs[n] = 0;
    const first = record + RECORD.header;
    let kept = first;
    for (let i = first, end = first + records[record + RECORD.wanted]; i < end; i++) {
      const feature = records[i];
      const need = wanted[feature >>> ORDER_BITS];
      needs[feature & MAX_ORDER] += need;
      records[i] = records[kept];
      records[kept] = feature;
      kept += Number(need > 0);
    }
    records[record + RECORD.wanted] = kept - first;
    return infrequency(needs, records[record + RECORD.tokens], equation);
  };

  const bands: (IntList | undefined)[] = new Array(bandOf(2 ** 40));
  const top = new TinyQueue<Contender>([], (a, b) => b.score - a.score || a.number - b.number);
  const file = (record: number, value: number, topBand: number): void => {
    if (value === 0) return;
    const band = bandOf(value);
    if (band === topBand) {
      top.push({ record, number: records[record + RECORD.number], score: value });
    } else {
      bands[band] ??= new IntList();
      bands[band].push(record);
    }
  };
  for (let record = 0; record < records.length; record = recordEnd(records, record)) {
    records[record + RECORD.wanted] = records[record + RECORD.features];
    file(record, score(record), -1);
  }

  const chosen = new IntList();
  for (let band = bands.length - 1; band >= 0; band--) {
    const waiting = bands[band]?.view();
    if (!waiting) continue;
    for (let i = 0; i < waiting.length; i++) {
      if (i % PREFETCH === 0) prefetch(records, waiting.subarray(i, i + PREFETCH));
      file(waiting[i], score(waiting[i]), band);
    }
    bands[band] = undefined;
    for (let best = top.pop(); best; best = top.pop()) {
      const { record } = best;
      const current = score(record);
      if (current < best.score) {
        file(record, current, band);
        continue;
      }
      chosen.push(record);
      for (let i = record + RECORD.header, end = i + records[record + RECORD.wanted]; i < end; i++) {
        if (wanted[records[i] >>> ORDER_BITS] > 0) wanted[records[i] >>> ORDER_BITS]--;
      }
    }
  }
  return copyRecords(records, chosen.view());
}
