import type { Model } from '../../src/pack/model.ts';
import { Tokeniser } from '../../src/text/tokeniser.ts';
import type { Samples } from '../prepare/samples.ts';
import { batchFeed } from './batch-feed.ts';
import { bestCheckpoint, type Checkpoint, lastCheckpoint, writeCheckpoint } from './checkpoint.ts';
import { DivergenceWatch } from './divergence.ts';
import { Replicas } from './replicas.ts';
import { shareDone } from './schedule.ts';
import { type Pace, planStretch } from './stretch.ts';

export interface TrainOptions extends Pace {
  /** The folder for the checkpoints. */
  run: string;
  samples: Samples;
  batchTokens: number;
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

/** Trains from `start` until the budget is spent, keeping the last and the best checkpoint. */
export async function train(start: Checkpoint, options: TrainOptions): Promise<void> {
  const { run, optimiser, batchTokens, budget, processes } = options;
  let { model, position } = start;
  const feed = batchFeed({ ...options, tokeniser: new Tokeniser(model), languages: model.languages }, position);
  const replicas = new Replicas(processes, model.network, optimiser, start.moments, batchTokens);
  const began = now() - position.seconds;
  const watch = new DivergenceWatch();
  let [saved, scored] = [now(), now()];
  let secondsPerStep: number | undefined;
  try {
    for (let done = 0; done < 1; ) {
      const { steps, tokens, lessons, next } = planStretch(feed, options, position, secondsPerStep);
      const stretchBegan = now();
      const { weights, loss } = await replicas.learn(model.weights, lessons);
      const elapsed = now() - stretchBegan;
      const step = position.step + steps;
      if (watch.diverged(loss)) {
        throw new Error(
          `The loss diverged (${loss.toPrecision(3)} at step ${step}). The checkpoints in ${run} are from before that; resume with a lower rate`,
        );
      }
      // The first stretch's loss was taken before its only update, so it does not vouch for the weights.
      const due = (last: number, seconds: number): boolean => secondsPerStep !== undefined && now() - last >= seconds;
      model = { ...model, weights };
      position = { ...position, ...next, step, tokens: position.tokens + tokens, seconds: now() - began };
      done = shareDone(budget, step, position.seconds);

      const scoring = done >= 1 || due(scored, options.scoreSeconds);
      const bleu = scoring ? await options.score?.(model) : undefined;
      if (scoring && (bleu === undefined || bleu >= (position.bestBleu ?? 0))) {
        position.bestBleu = bleu;
        await writeCheckpoint(bestCheckpoint(run), { ...start, model, moments: {}, position });
      }
      if (scoring || due(saved, options.saveSeconds)) {
        await writeCheckpoint(lastCheckpoint(run), { ...start, model, moments: await replicas.moments(), position });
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
  } finally {
    replicas.close();
  }
}
