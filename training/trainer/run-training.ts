import { availableParallelism, totalmem } from 'node:os';
import type { Model } from '../../src/pack/model.ts';
import type { Pair } from '../corpus/pair.ts';
import { evaluate, translatorFor } from '../evaluate/evaluate.ts';
import { NativeOps } from '../native/ops.ts';
import { Products } from '../native/products.ts';
import { type Preparation, Samples } from '../prepare/samples.ts';
import { bestCheckpoint } from './checkpoint.ts';
import type { Preset } from './presets.ts';
import { type Budget, shareDone } from './schedule.ts';
import { type StartOptions, startingPoint } from './start.ts';
import { type Progress, train } from './train.ts';

export interface TrainingPlan extends StartOptions, Preparation, Preset {
  /** Dev sets. Each counts the same, whatever its size. */
  dev: readonly (readonly Pair[])[];
  budget: Budget;
  processes?: number;
  saveSeconds?: number;
}

/** More processes mean fewer, larger updates, which a short run cannot use. */
const MOST_PROCESSES = 4;
/** What one process of the largest preset can grow to. */
const PROCESS_BYTES = 8e9;
const SAVE_SECONDS = 60;
const SCORE_SECONDS = 600;

/** The mean greedy BLEU over the dev sets and both directions. */
async function devBleu(model: Model, dev: TrainingPlan['dev']): Promise<number> {
  const translator = translatorFor(model, new NativeOps(new Products('float32')));
  const scores = [];
  for (const pairs of dev) scores.push(...(await evaluate(translator, pairs, { beam: 1, formality: 'auto' })));
  translator.dispose();
  return scores.reduce((sum, { bleu }) => sum + bleu, 0) / scores.length;
}

function describe({ done, step, tokens, loss, tokensPerSecond, secondsLeft, bleu, bestBleu }: Progress): string {
  const left = `${Math.floor(secondsLeft / 60)} min ${Math.floor(secondsLeft % 60)} s left`;
  const line = `${(100 * done).toFixed(1)}%  step ${step}  ${(tokens / 1e6).toFixed(2)}M tokens  loss ${loss.toFixed(3)}  ${Math.round(tokensPerSecond)} tokens/s  ${left}`;
  return bleu === undefined ? line : `${line}  dev BLEU ${bleu.toFixed(2)} (best ${bestBleu?.toFixed(2)})`;
}

/** Starts or resumes a run, and reports on standard error as it goes. */
export async function runTraining(plan: TrainingPlan): Promise<void> {
  const { run, corpora, dev, budget } = plan;
  console.error(`Preparing ${corpora.reduce((sum, { pairs }) => sum + pairs.length, 0)} pairs for ${run}.`);
  const start = await startingPoint(plan);
  const { step, seconds } = start.position;
  if (shareDone(budget, step, seconds) >= 1) {
    console.error(
      `The budget is spent: ${run} has had ${step} steps in ${(seconds / 60).toFixed(1)} minutes. Give a larger one to go on.`,
    );
    return;
  }
  if (step > 0) console.error(`Resuming from step ${step}.`);
  await train(start, {
    ...plan,
    samples: new Samples(corpora, plan),
    processes:
      plan.processes ??
      Math.max(1, Math.min(MOST_PROCESSES, availableParallelism(), Math.floor(totalmem() / PROCESS_BYTES))),
    saveSeconds: plan.saveSeconds ?? SAVE_SECONDS,
    scoreSeconds: Math.min(SCORE_SECONDS, (60 * (budget.minutes ?? Infinity)) / 4),
    score: dev.length > 0 ? (model) => devBleu(model, dev) : undefined,
    onProgress: (progress) => console.error(describe(progress)),
  });
  console.error(`Done. The best model is ${bestCheckpoint(run)}.`);
}
