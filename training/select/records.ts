/*
 * Selection sees a sentence as a record of 32-bit integers: a header, then one feature for each
 * in-domain n-gram that it holds. Records lie one after another in a typed array.
 */

/** The header: the sentence's number in the pool, its length in tokens, its features, and those still wanted. */
export const RECORD = { number: 0, tokens: 1, features: 2, wanted: 3, header: 4 } as const;

/** A feature is an n-gram's number above its order. A repeat within a sentence has order 0. */
export const ORDER_BITS = 4;
export const MAX_ORDER = 2 ** ORDER_BITS - 1;

export const recordEnd = (records: Int32Array, start: number): number =>
  start + RECORD.header + records[start + RECORD.features];

/** A copy of the records that begin at `starts`. */
export function copyRecords(records: Int32Array, starts: Int32Array): Int32Array<ArrayBuffer> {
  const copy = new Int32Array(starts.reduce((size, start) => size + recordEnd(records, start) - start, 0));
  let size = 0;
  for (const start of starts) {
    for (let i = start, end = recordEnd(records, start); i < end; i++) copy[size++] = records[i];
  }
  return copy;
}

export function joinRecords(parts: readonly Int32Array[]): Int32Array {
  const joined = new Int32Array(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    joined.set(part, size);
    size += part.length;
  }
  return joined;
}

export function sentenceNumbers(records: Int32Array): number[] {
  const numbers: number[] = [];
  for (let start = 0; start < records.length; start = recordEnd(records, start))
    numbers.push(records[start + RECORD.number]);
  return numbers;
}

/** Adds to `counts` how often each n-gram occurs in the records. */
export function countNgrams(records: Int32Array, counts: Uint32Array): Uint32Array {
  for (let start = 0, end = 0; start < records.length; start = end) {
    end = recordEnd(records, start);
    for (let i = start + RECORD.header; i < end; i++) counts[records[i] >>> ORDER_BITS]++;
  }
  return counts;
}
