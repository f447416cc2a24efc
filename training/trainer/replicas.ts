import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import { type Remote, wrap } from 'comlink';
import type { WeightValues } from '../../src/pack/model.ts';
import { processEndpoint } from './process-endpoint.ts';
import type { Lesson, Replica } from './replica.ts';
import { Watchdog } from './watchdog.ts';

/** More processes mean fewer, larger updates, which a short run cannot use. */
const MOST_PROCESSES = 4;
/** What one process of the shipped preset can grow to. */
const PROCESS_BYTES = 8e9;

export function processesThatFit(): number {
  return Math.max(1, Math.min(MOST_PROCESSES, availableParallelism(), Math.floor(totalmem() / PROCESS_BYTES)));
}

function average(all: readonly WeightValues[]): WeightValues {
  const [first, ...others] = all;
  for (const [name, sum] of Object.entries(first)) {
    for (const other of others) {
      const values = other[name];
      for (let i = 0; i < sum.length; i++) sum[i] += values[i];
    }
    for (let i = 0; i < sum.length; i++) sum[i] /= all.length;
  }
  return first;
}

/**
 * One-thread processes that each learn from their own batches, and then average their weights.
 * TensorFlow's threads gain little on a network this small, and separate processes scale with the cores.
 */
export class Replicas {
  private readonly children: ChildProcess[];
  private readonly replicas: Remote<Replica>[];
  private readonly watchdog = new Watchdog();

  constructor(
    readonly count: number,
    public weights: WeightValues,
    ...setUp: Parameters<Replica['start']>
  ) {
    this.children = Array.from({ length: count }, () =>
      fork(new URL('./replica.ts', import.meta.url), {
        execArgv: ['--import', import.meta.resolve('tsx')],
        serialization: 'advanced',
        env: { ...process.env, TF_NUM_INTRAOP_THREADS: '1', TF_NUM_INTEROP_THREADS: '1' },
      }),
    );
    for (const child of this.children) {
      child.once('exit', (code, signal) => {
        this.watchdog.fail(
          new Error(`A training process ended early (${signal ?? `exit code ${code}`}); run again to resume`),
        );
      });
    }
    this.replicas = this.children.map((child) => wrap<Replica>(processEndpoint(child)));
    for (const replica of this.replicas) void replica.start(...setUp);
  }

  /** `lessons` holds one list for each process. Gives the mean loss of a token. */
  async learn(lessons: readonly Lesson[][]): Promise<number> {
    const work = this.replicas.map((replica, index) => replica.learn(this.weights, lessons[index]));
    const results = await this.watchdog.guard(Promise.all(work));
    const losses = results.flatMap((result) => result.losses);
    this.weights = average(results.map((result) => result.weights));
    return losses.reduce((sum, loss) => sum + loss) / losses.length;
  }

  /** The first process's, from which all of them resume. */
  moments(): Promise<WeightValues> {
    return this.watchdog.guard(this.replicas[0].moments());
  }

  close(): void {
    for (const child of this.children) child.kill();
  }
}
