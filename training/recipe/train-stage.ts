import { join } from 'node:path';
import type { Credits } from '../../src/pack/manifest.ts';
import { readAllPairs } from '../corpus/read.ts';
import { AUGMENTATION } from '../prepare/augment.ts';
import { dictionaryFiles } from '../prepare/dictionary.ts';
import { bestCheckpoint } from '../trainer/checkpoint.ts';
import { PRESETS } from '../trainer/presets.ts';
import { runTraining, type TrainingPlan } from '../trainer/run-training.ts';
import { type Ingredient, loadCorpora } from './data-stages.ts';
import type { Recipe } from './recipe.ts';
import { fingerprint, runStage } from './stages.ts';

/** What a run is given beside its recipe. */
type Start = Pick<TrainingPlan, 'from' | 'processes'>;

export function creditsOf({ licence, sources, dictionary }: Recipe): Credits {
  return { licence, sources: [...new Set([...sources, dictionary ?? []].flat().map(({ credit }) => credit))] };
}

async function trainingPlan(
  recipe: Recipe,
  ingredients: readonly Ingredient[],
  start: Start,
  run: string,
): Promise<TrainingPlan> {
  const { languages, seed, preparation, model, schedule } = recipe;
  const { network, optimiser, batchTokens } = PRESETS[model.preset];
  const { minutes, steps, decay, rate = optimiser.rate, weightDecay = optimiser.weightDecay } = schedule;
  return {
    ...preparation,
    ...start,
    run,
    languages,
    seed,
    dictionary: recipe.dictionary?.folder,
    credits: creditsOf(recipe),
    corpora: await loadCorpora(ingredients, recipe),
    augmentation: { ...AUGMENTATION, ...preparation.augmentation },
    network: model.network ?? network,
    optimiser: { ...optimiser, rate, weightDecay },
    batchTokens: schedule.batchTokens ?? batchTokens,
    budget: { minutes, steps, decay },
    dev: await Promise.all(recipe.dev.map((path) => readAllPairs([path], languages))),
  };
}

/** Trains unless that is done already. Gives the best checkpoint's path. */
export async function runTrainStage(
  recipe: Recipe,
  run: string,
  ingredients: readonly Ingredient[],
  name: string,
  start: Start,
): Promise<string> {
  const { languages, seed, preparation, dictionary, dev, model, schedule } = recipe;
  const { from } = start;
  const entries = dictionary ? (await dictionaryFiles(dictionary.folder, languages)).flat() : [];
  // Any change but a new length is a new run. It gets a folder of its own, so no training is overwritten.
  const { minutes, steps, decay, ...pace } = schedule;
  const mix = ingredients.map(({ file, ...use }) => use);
  const identity = await fingerprint({ languages, seed, preparation, model, pace, mix, from }, [
    ...ingredients.map(({ file }) => file),
    ...dev,
    ...entries,
  ]);
  const folder = join(run, `${name}-${identity.slice(0, 8)}`);
  await runStage(run, {
    name: name === 'model' ? 'train' : name,
    settings: { identity, schedule },
    inputs: [],
    outputs: [bestCheckpoint(folder)],
    async work() {
      await runTraining(await trainingPlan(recipe, ingredients, start, folder));
      return `Trained in ${folder}`;
    },
  });
  return bestCheckpoint(folder);
}
