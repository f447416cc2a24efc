/** The entry point of a thread that selects from some of the partitions. */
import { workerData } from 'node:worker_threads';
import { type Endpoint, expose, transfer } from 'comlink';
import { chooseGreedily } from './greedy.ts';
import type { NgramIndex } from './ngram-index.ts';
import { Pool } from './pool.ts';
import { countNgrams } from './records.ts';
import type { Selection } from './settings.ts';

const { index, port }: { index: NgramIndex; port: Endpoint } = workerData;
const pools = new Map<number, Pool>();
const counts = new Uint32Array(index.orders.length);

const worker = {
  /** `sentences` has one a line, numbered from `first` in steps of `stride`. */
  add(partition: number, sentences: string, first: number, stride: number): void {
    const pool = pools.get(partition) ?? new Pool(index);
    pools.set(partition, pool);
    sentences.split('\n').forEach((sentence, i) => {
      pool.add(sentence, first + i * stride);
    });
  },

  choose(partition: number, selection: Selection): Int32Array {
    const records = pools.get(partition)?.records.view() ?? new Int32Array(0);
    pools.delete(partition);
    countNgrams(records, counts);
    const chosen = chooseGreedily(records, index, selection);
    return transfer(chosen, [chosen.buffer]);
  },

  /** How often each n-gram occurs in the partitions that were chosen from. */
  counts: (): Uint32Array => counts,
};

export type PartitionWorker = typeof worker;

expose(worker, port);
