import TinyQueue from 'tinyqueue';
import { IntList } from './int-list.ts';
import { MAX_ORDER, ORDER_BITS, type Pool, RECORD } from './pool.ts';
import { type Equation, infrequency } from './score.ts';

/** Scores are filed in bands, this many to a doubling, from 2^-32 up. */
const BANDS_PER_DOUBLING = 16;
const bandOf = (score: number): number => Math.floor((Math.log2(score) + 32) * BANDS_PER_DOUBLING);

/**
 * Infrequent n-gram Recovery: takes the best sentence, counts its n-grams, and goes on until no
 * sentence scores. Gives the sentences' numbers in the order chosen, and uses the pool up.
 *
 * The choice is exact, though few scores are recomputed. A score only falls, so an old one is an upper
 * bound: sentences wait in the band of their last score, and only the top band is kept in order.
 */
export function chooseGreedily(pool: Pool, threshold: number, equation: Equation): Int32Array {
  const { items, length } = pool.records;
  /** max(0, t - C(w)) for each n-gram. */
  const wanted = new Uint16Array(pool.counts.length).fill(threshold);
  const needs = new Float64Array(pool.index.order + 1);

  /** Also drops the features that are no longer wanted, which makes the next look cheaper. */
  const score = (record: number): number => {
    for (let n = 0; n < needs.length; n++) needs[n] = 0;
    const first = record + RECORD.size;
    let kept = first;
    for (let i = first, end = first + items[record + RECORD.features]; i < end; i++) {
      const feature = items[i];
      const need = wanted[feature >>> ORDER_BITS];
      if (need === 0) continue;
      needs[feature & MAX_ORDER] += need;
      items[kept++] = feature;
    }
    items[record + RECORD.features] = kept - first;
    return infrequency(needs, items[record + RECORD.tokens], equation);
  };

  const bands: (IntList | undefined)[] = [];
  const top = new TinyQueue<{ record: number; score: number }>([], (a, b) => b.score - a.score || a.record - b.record);
  const file = (record: number, value: number, topBand: number): void => {
    if (value === 0) return;
    const band = bandOf(value);
    if (band === topBand) {
      top.push({ record, score: value });
    } else {
      bands[band] ??= new IntList();
      bands[band].push(record);
    }
  };
  for (let record = 0; record < length; record += RECORD.size + items[record + RECORD.features]) {
    file(record, score(record), -1);
  }

  const chosen = new IntList();
  for (let band = bands.length - 1; band >= 0; band--) {
    for (const record of bands[band]?.view() ?? []) file(record, score(record), band);
    bands[band] = undefined;
    for (let best = top.pop(); best; best = top.pop()) {
      const current = score(best.record);
      if (current < best.score) {
        file(best.record, current, band);
        continue;
      }
      chosen.push(items[best.record + RECORD.number]);
      const first = best.record + RECORD.size;
      for (const feature of items.subarray(first, first + items[best.record + RECORD.features])) {
        if (wanted[feature >>> ORDER_BITS] > 0) wanted[feature >>> ORDER_BITS]--;
      }
    }
  }
  return chosen.view();
}
