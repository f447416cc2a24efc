import type { Model } from '../../src/pack/model.ts';
import { prune, prunedShare } from '../export/prune.ts';
import type { BatchFeed } from './batch-feed.ts';
import { bestCheckpoint, type Checkpoint, lastCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { DivergenceWatch } from './divergence.ts';
import type { Replicas } from './replicas.ts';
import { shareDone } from './schedule.ts';
import { type Pace, planStretch } from './stretch.ts';

export interface TrainOptions extends Pace {
  /** The folder for the checkpoints. */
  run: string;
  /** The share of each matrix that is zero by the middle of the run, and stays so. */
  prune?: number;
  saveSeconds: number;
  scoreSeconds: number;
  /** A model's dev BLEU. Without it, the latest model counts as the best. */
  score?: (model: Model) => Promise<number>;
  onProgress: (progress: Progress) => void;
}

export interface Progress {
  step: number;
  tokens: number;
  loss: number;
  tokensPerSecond: number;
  done: number;
  secondsLeft: number;
  bleu?: number;
  bestBleu?: number;
}

const now = (): number => performance.now() / 1000;

/** Trains from `start` until the budget is spent, keeping the last and the best checkpoint. */
export async function train(
  start: Checkpoint,
  replicas: Replicas,
  feed: BatchFeed,
  options: TrainOptions,
): Promise<void> {
  const { run, budget } = options;
  let { position } = start;
  const model = (): Model => ({ ...start.model, weights: replicas.weights });
  const began = now() - position.seconds;
  const watch = new DivergenceWatch();
  let [saved, scored] = [now(), now()];
  let secondsPerStep: number | undefined;
  for (let done = 0; done < 1; ) {
    const stretchBegan = now();
    const { steps, tokens, lessons, next } = await planStretch(feed, replicas.count, options, position, secondsPerStep);
    const loss = await replicas.learn(lessons);
    const elapsed = now() - stretchBegan;
    const step = position.step + steps;
    if (watch.diverged(loss)) {
      throw new Error(
        `The loss diverged (${loss.toPrecision(3)} at step ${step}). The checkpoints in ${run} are from before that; resume with a lower rate`,
      );
    }
    // The first stretch's loss was taken before its only update, so it does not vouch for the weights.
    const due = (last: number, seconds: number): boolean => secondsPerStep !== undefined && now() - last >= seconds;
    position = { ...position, ...next, step, tokens: position.tokens + tokens, seconds: now() - began };
    done = shareDone(budget, step, position.seconds);
    const pruned = prunedShare(options.prune ?? 0, done);
    if (pruned > 0) replicas.weights = prune(start.model.network, replicas.weights, pruned);

    // A model that is not yet pruned as far as asked would win unfairly.
    const scoring = done >= 1 || (pruned === (options.prune ?? 0) && due(scored, options.scoreSeconds));
    const bleu = scoring ? await options.score?.(model()) : undefined;
    if (scoring && (bleu === undefined || bleu >= (position.bestBleu ?? 0))) {
      position.bestBleu = bleu;
      await writeCheckpoint(bestCheckpoint(run), { ...start, model: model(), moments: {}, position });
    }
    if (scoring || due(saved, options.saveSeconds)) {
      await writeCheckpoint(lastCheckpoint(run), {
        ...start,
        model: model(),
        moments: await replicas.moments(),
        position,
      });
      saved = now();
    }
    if (scoring) scored = now();
    secondsPerStep = elapsed / steps;
    options.onProgress({
      ...position,
      loss,
      bleu,
      done: Math.min(1, done),
      tokensPerSecond: tokens / elapsed,
      secondsLeft: Math.max(0, position.seconds / done - position.seconds),
    });
  }
}
