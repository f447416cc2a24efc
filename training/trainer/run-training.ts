import { startBackend } from '../../src/model/backends.ts';
import type { Model } from '../../src/pack/model.ts';
import type { Pair } from '../corpus/pair.ts';
import { evaluate, translatorFor } from '../evaluate/evaluate.ts';
import type { Preparation } from '../prepare/samples.ts';
import { BatchFeed } from './batch-feed.ts';
import { bestCheckpoint } from './checkpoint.ts';
import type { Preset } from './presets.ts';
import { processesThatFit, Replicas } from './replicas.ts';
import { type Budget, shareDone } from './schedule.ts';
import { type StartOptions, startingPoint } from './start.ts';
import { type Progress, train } from './train.ts';

export interface TrainingPlan extends StartOptions, Preparation, Preset {
  /** Dev sets. Each counts the same, whatever its size. */
  dev: readonly (readonly Pair[])[];
  budget: Budget;
  processes?: number;
  prune?: number;
  saveSeconds?: number;
}

/** Up to here, scoring every token is as fast as choosing some. */
const SMALL_VOCABULARY = 2000;
const SAVE_SECONDS = 60;
const SCORE_SECONDS = 600;

/** The mean greedy BLEU over the dev sets and both directions. */
async function devBleu(model: Model, dev: TrainingPlan['dev']): Promise<number> {
  const translator = translatorFor(model, await startBackend('wasm'));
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
  const { languages, seed, augmentation, doubleCorpus, batchTokens } = plan;
  const { vocabulary, dictionaries, network, weights } = start.model;
  const preparation = { languages, seed, augmentation, doubleCorpus };
  const feedOptions = { corpora, preparation, spec: { vocabulary, dictionaries }, batchTokens };
  const feed = new BatchFeed(feedOptions, start.position);
  const { processes = processesThatFit(), optimiser } = plan;
  const replicas = new Replicas(processes, weights, network, optimiser, start.moments, batchTokens);
  try {
    if (network.vocabulary > SMALL_VOCABULARY && !start.model.shortlist) {
      console.error('Learning the shortlist.');
      start.model.shortlist = await feed.shortlist();
    }
    await feed.ready();
    await train(start, replicas, feed, {
      ...plan,
      saveSeconds: plan.saveSeconds ?? SAVE_SECONDS,
      scoreSeconds: Math.min(SCORE_SECONDS, (60 * (budget.minutes ?? Infinity)) / 4),
      score: dev.length > 0 ? (model) => devBleu(model, dev) : undefined,
      onProgress: (progress) => console.error(describe(progress)),
    });
  } finally {
    replicas.close();
    await feed.close();
  }
  console.error(`Done. The best model is ${bestCheckpoint(run)}.`);
}
