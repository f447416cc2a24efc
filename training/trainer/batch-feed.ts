import type { Shortlist } from '../../src/pack/shortlist.ts';
import { startThread, type Thread } from '../thread.ts';
import type { BatchWorker, FeedOptions } from './batch-worker.ts';
import type { Batch } from './batches.ts';
import type { Position } from './checkpoint.ts';

export type Cursor = Pick<Position, 'round' | 'batch'>;

/** Batches without end from `start`. A thread prepares one round ahead. */
export class BatchFeed {
  private readonly worker: Thread<BatchWorker>;
  /** The current round, and the next. */
  private readonly rounds: Promise<Batch[]>[] = [];

  constructor(
    options: FeedOptions,
    private cursor: Cursor,
  ) {
    this.worker = startThread<BatchWorker>(new URL('./batch-worker.ts', import.meta.url), options);
    this.request();
    this.request();
  }

  async ready(): Promise<void> {
    await this.rounds[0];
  }

  /** A batch, with the cursor from which a resumed run would go on. */
  async next(): Promise<{ batch: Batch; next: Cursor }> {
    const { round, batch: index } = this.cursor;
    const batch = (await this.rounds[0])[index];
    if (batch) {
      this.cursor = { round, batch: index + 1 };
      return { batch, next: this.cursor };
    }
    this.cursor = { round: round + 1, batch: 0 };
    this.rounds.shift();
    this.request();
    return this.next();
  }

  shortlist(): Promise<Shortlist> {
    return this.worker.remote.shortlist();
  }

  async close(): Promise<void> {
    await this.worker.thread.terminate();
  }

  private request(): void {
    const round = this.cursor.round + this.rounds.length;
    const batches = this.worker.remote.batches(round);
    // A failure is reported when its round is reached.
    batches.catch(() => {});
    this.rounds.push(batches);
  }
}
