/** The entry point of a thread that selects from some of the partitions. */
import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { chooseGreedily } from './greedy.ts';
import type { NgramIndex } from './ngram-index.ts';
import { Pool } from './pool.ts';
import type { Equation } from './score.ts';

const { index, port }: { index: NgramIndex; port: Endpoint } = workerData;
const pools = new Map<number, Pool>();

const worker = {
  /** `sentences` has one a line, numbered from `first` in steps of `stride`. */
  add(partition: number, sentences: string, first: number, stride: number): void {
    const pool = pools.get(partition) ?? new Pool(index);
    pools.set(partition, pool);
    sentences.split('\n').forEach((sentence, i) => {
      pool.add(sentence, first + i * stride);
    });
  },

  choose(partition: number, threshold: number, equation: Equation): { chosen: Int32Array; counts: Uint32Array } {
    const pool = pools.get(partition) ?? new Pool(index);
    pools.delete(partition);
    return { chosen: chooseGreedily(pool, threshold, equation), counts: pool.counts };
  },
};

export type PartitionWorker = typeof worker;

expose(worker, port);
