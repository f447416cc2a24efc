import TinyQueue from 'tinyqueue';
import type { Vocabulary } from '../../src/pack/vocabulary.ts';
import { BYTES, byteIds, mergePair, pairKey } from '../../src/text/subwords.ts';

interface Pair {
  key: number;
  ids: [number, number];
  count: number;
  /** The pieces that hold the pair, or once did. */
  pieces: Set<number>;
}

/** Byte-pair encoding: joins the commonest adjacent tokens until there are `size`, or none repeats. */
export function learnMerges(
  pieceCounts: ReadonlyMap<string, number>,
  tagCount: number,
  size: number,
): Vocabulary['merges'] {
  const pieces = [...pieceCounts].map(([piece, count]) => ({ ids: byteIds(piece, tagCount), count }));
  const pairs = new Map<number, Pair>();
  const changed = new Set<Pair>();
  const tally = (index: number, sign: 1 | -1): void => {
    const { ids, count } = pieces[index];
    for (let i = 1; i < ids.length; i++) {
      const key = pairKey(ids[i - 1], ids[i]);
      const pair = pairs.get(key) ?? { key, ids: [ids[i - 1], ids[i]], count: 0, pieces: new Set() };
      pairs.set(key, pair);
      pair.count += sign * count;
      pair.pieces.add(index);
      changed.add(pair);
    }
  };
  for (const index of pieces.keys()) tally(index, 1);

  // A pair is queued anew whenever its count changes; entries with an old count are skipped.
  const queue = new TinyQueue<{ pair: Pair; count: number }>(
    [],
    (a, b) => b.count - a.count || a.pair.key - b.pair.key,
  );
  const merges: Vocabulary['merges'] = [];
  while (tagCount + BYTES + merges.length < size) {
    for (const pair of changed) if (pair.count > 1) queue.push({ pair, count: pair.count });
    changed.clear();
    const best = queue.pop();
    if (!best) break;
    if (best.count !== best.pair.count) continue;
    for (const index of [...best.pair.pieces]) {
      tally(index, -1);
      pieces[index].ids = mergePair(pieces[index].ids, best.pair.key, tagCount + BYTES + merges.length);
      tally(index, 1);
    }
    merges.push(best.pair.ids);
  }
  return merges;
}
