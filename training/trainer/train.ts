import type { Model } from '../../src/pack/model.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import type { Samples } from '../prepare/samples.ts';
import { batchFeed } from './batch-feed.ts';
import { bestCheckpoint, type Checkpoint, lastCheckpoint, writeCheckpoint } from './checkpoint.ts';
import type { OptimiserConfig } from './optimiser.ts';
import { Replicas } from './replicas.ts';
import { type Budget, learningRate, shareDone } from './schedule.ts';

/** Steps that each process takes alone before the weights are averaged. */
const STEPS_APART = 10;

export interface TrainOptions {
  /** The folder for the checkpoints. */
  run: string;
  samples: Samples;
  optimiser: OptimiserConfig;
  batchTokens: number;
  budget: Budget;
  processes: number;
  seed: number;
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

/** A loss this far above the lowest so far does not come back. Also true for NaN. */
function diverged(loss: number, lowest: number): boolean {
  return !(loss < 2 * lowest + 2);
}

/** Trains from `start` until the budget is spent, keeping the last and the best checkpoint. */
export async function train(start: Checkpoint, options: TrainOptions): Promise<void> {
  const { run, optimiser, batchTokens, budget, processes } = options;
  let { model, position } = start;
  const feed = batchFeed({ ...options, tokeniser: new Tokeniser(model), languages: model.languages }, position);
  const replicas = new Replicas(processes, model.network, optimiser, start.moments, batchTokens);
  const began = now() - position.seconds;
  let [saved, scored] = [now(), now()];
  let secondsPerStep = 0;
  let lowestLoss: number | undefined;
  try {
    for (let done = shareDone(budget, position.step, position.seconds); done < 1; ) {
      // The first stretch is one step, which times a step and so keeps a short budget.
      const secondsLeft = 60 * (budget.minutes ?? Infinity) - position.seconds;
      const stepsLeft = Math.min((budget.steps ?? Infinity) - position.step, Math.ceil(secondsLeft / secondsPerStep));
      const steps = secondsPerStep === 0 ? 1 : Math.min(STEPS_APART, stepsLeft);
      let cursor = { round: position.round, batch: position.batch };
      const lessons = Array.from({ length: processes }, () =>
        Array.from({ length: steps }, (_, i) => {
          const { batch, next } = feed.next().value;
          cursor = next;
          const step = position.step + i + 1;
          const share = shareDone(budget, step - 1, position.seconds + i * secondsPerStep);
          return { batch, step, rate: learningRate(optimiser, budget.decay, step, share) };
        }),
      );

      const stretchBegan = now();
      const { weights, losses } = await replicas.learn(model.weights, lessons);
      const elapsed = now() - stretchBegan;
      const loss = losses.reduce((sum, value) => sum + value) / losses.length;
      lowestLoss = Math.min(lowestLoss ?? loss, loss);
      if (diverged(loss, lowestLoss)) {
        throw new Error(
          `The loss diverged (${loss.toPrecision(3)} at step ${position.step + steps}). The checkpoints in ${run} are from before that; resume with a lower rate`,
        );
      }
      const tokens = lessons.flat().reduce((sum, { batch }) => sum + batch.labels.length, 0);
      const checked = secondsPerStep > 0;
      secondsPerStep = elapsed / steps;
      model = { ...model, weights };
      position = {
        ...position,
        ...cursor,
        step: position.step + steps,
        tokens: position.tokens + tokens,
        seconds: now() - began,
      };
      done = shareDone(budget, position.step, position.seconds);

      let bleu: number | undefined;
      if (done >= 1 || (checked && now() - scored >= options.scoreSeconds)) {
        bleu = await options.score?.(model);
        if (bleu === undefined || bleu >= (position.bestBleu ?? 0)) {
          position.bestBleu = bleu;
          await writeCheckpoint(bestCheckpoint(run), { ...start, model, moments: {}, position });
        }
        [scored, saved] = [now(), -Infinity];
      }
      if (saved === -Infinity || (checked && now() - saved >= options.saveSeconds)) {
        await writeCheckpoint(lastCheckpoint(run), { ...start, model, moments: await replicas.moments(), position });
        saved = now();
      }
      options.onProgress({
        ...position,
        loss,
        bleu,
        done: Math.min(1, done),
        tokensPerSecond: tokens / elapsed,
        secondsLeft: Math.max(0, position.seconds / done - position.seconds),
      });
    }
  } finally {
    replicas.close();
  }
}
