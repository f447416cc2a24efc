import { availableParallelism } from 'node:os';
import { NO_AUGMENTATION } from '../prepare/augment.ts';
import type { Recipe } from '../recipe/recipe.ts';
import { runTrainStage } from '../recipe/train-stage.ts';
import { PRESETS } from '../trainer/presets.ts';
import { choiceFile } from './choices.ts';
import { EXPERIMENTS, type Experiment, paperNetwork } from './experiments.ts';

/** In one direction, on plain text, with no dictionary. A run's last model counts, so no time goes to scoring. */
function trainOne(recipe: Recipe, run: string, experiment: Experiment): Promise<string> {
  const { name, choice, specialEnding = false, doubleCorpus = false, paperOptimiser } = experiment;
  const preparation = { specialEnding, doubleCorpus, augmentation: NO_AUGMENTATION };
  const text = { file: choiceFile(run, choice), weight: 1, from: recipe.languages[0] };
  const own: Recipe = {
    ...recipe,
    preparation,
    dev: [],
    dictionary: undefined,
    model: { preset: paperOptimiser ? 'paper' : 'small', network: paperNetwork(experiment) },
    schedule: {
      batchTokens: PRESETS.paper.batchTokens,
      ...recipe.schedule,
      ...(paperOptimiser && { rate: undefined, decay: 0 }),
    },
  };
  return runTrainStage(own, run, [text], name, { processes: 1 });
}

/** Trains each experiment on a core of its own. Gives their checkpoints. */
export async function trainAll(recipe: Recipe, run: string): Promise<Map<Experiment, string>> {
  const checkpoints = new Map<Experiment, string>();
  const queue = EXPERIMENTS.values();
  const work = async (): Promise<void> => {
    for (const experiment of queue) checkpoints.set(experiment, await trainOne(recipe, run, experiment));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return checkpoints;
}
