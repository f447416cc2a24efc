import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import type { Pair } from '../corpus/pair.ts';
import type { NgramIndex } from './ngram-index.ts';
import type { PartitionWorker } from './partition-worker.ts';
import type { Selection } from './settings.ts';

/** Batches that the reader may be ahead of the threads. */
const READ_AHEAD = 32;

function startThread(index: NgramIndex): { thread: Worker; port: Endpoint } {
  const { port1, port2 } = new MessageChannel();
  // A thread does not inherit the TypeScript loader.
  const load = `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then(({ register }) => {
    register();
    return import(${JSON.stringify(new URL('./partition-worker.ts', import.meta.url))});
  })`;
  const thread = new Worker(load, {
    eval: true,
    execArgv: [],
    workerData: { index, port: port2 },
    transferList: [port2],
  });
  return { thread, port: port1 as unknown as Endpoint };
}

/**
 * The first pass. Pair number i, from 0, belongs to partition i mod `partitions`; those in `wanted` are
 * selected from, in threads. Gives the numbers chosen, in pool order, and those partitions' n-gram counts.
 */
export async function selectInPartitions(
  pool: AsyncIterable<readonly Pair[]>,
  index: NgramIndex,
  { threshold, equation, partitions }: Selection,
  wanted: readonly number[],
): Promise<{ numbers: Int32Array; counts: Uint32Array }> {
  const threads = wanted.slice(0, availableParallelism()).map(() => startThread(index));
  const workers = threads.map(({ port }) => wrap<PartitionWorker>(port));
  try {
    const pending: Promise<unknown>[] = [];
    let read = 0;
    for await (const pairs of pool) {
      const sent = wanted.map((partition, turn) => {
        const offset = (partition - (read % partitions) + partitions) % partitions;
        const sentences: string[] = [];
        for (let i = offset; i < pairs.length; i += partitions) sentences.push(pairs[i][0]);
        return (
          sentences.length > 0 &&
          workers[turn % workers.length].add(partition, sentences.join('\n'), read + offset, partitions)
        );
      });
      read += pairs.length;
      if (pending.push(Promise.all(sent)) > READ_AHEAD) await pending.shift();
    }
    await Promise.all(pending);

    const counts = new Uint32Array(index.orders.length);
    const chosen = await Promise.all(
      wanted.map(async (partition, turn) => {
        const result = await workers[turn % workers.length].choose(partition, threshold, equation);
        for (let i = 0; i < counts.length; i++) counts[i] += result.counts[i];
        return [...result.chosen];
      }),
    );
    return { numbers: Int32Array.from(chosen.flat()).sort(), counts };
  } finally {
    await Promise.all(threads.map(({ thread }) => thread.terminate()));
  }
}
