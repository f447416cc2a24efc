import { availableParallelism } from 'node:os';
import type { Pair } from '../corpus/pair.ts';
import { startThread } from '../thread.ts';
import type { NgramIndex } from './ngram-index.ts';
import type { PartitionWorker } from './partition-worker.ts';
import { joinRecords } from './records.ts';
import { Lengths } from './report.ts';
import type { Selection } from './settings.ts';

export interface FirstPass {
  /** What the partitions chose. */
  records: Int32Array;
  /** Of the pool that they chose from. */
  lengths: Lengths;
  counts: Uint32Array;
}

/** Batches that the reader may be ahead of the threads. */
const READ_AHEAD = 32;

/**
 * The first pass. Pair number i, from 0, belongs to partition i mod `partitions`; those in `wanted` are
 * selected from, in threads.
 */
export async function selectInPartitions(
  pool: AsyncIterable<readonly Pair[]>,
  index: NgramIndex,
  selection: Selection,
  wanted: readonly number[],
): Promise<FirstPass> {
  const { partitions } = selection;
  const threads = wanted
    .slice(0, availableParallelism())
    .map(() => startThread<PartitionWorker>(new URL('./partition-worker.ts', import.meta.url), { index }));
  const workers = threads.map(({ remote }) => remote);
  try {
    const pending: Promise<unknown>[] = [];
    const lengths = new Lengths();
    for await (const pairs of pool) {
      const read = lengths.pairs;
      const sent = wanted.map((partition, turn) => {
        const offset = (partition - (read % partitions) + partitions) % partitions;
        const sentences: string[] = [];
        for (let i = offset; i < pairs.length; i += partitions) sentences.push(pairs[i][0]);
        return (
          sentences.length > 0 &&
          workers[turn % workers.length].add(partition, sentences.join('\n'), read + offset, partitions)
        );
      });
      for (const pair of pairs) lengths.add(pair);
      if (pending.push(Promise.all(sent)) > READ_AHEAD) await pending.shift();
    }
    await Promise.all(pending);

    const chosen = await Promise.all(
      wanted.map((partition, turn) => workers[turn % workers.length].choose(partition, selection)),
    );
    const counts = await Promise.all(workers.map((worker) => worker.counts()));
    return {
      records: joinRecords(chosen),
      lengths,
      counts: counts.reduce((sum, more) => sum.map((count, i) => count + more[i])),
    };
  } finally {
    await Promise.all(threads.map(({ thread }) => thread.terminate()));
  }
}
