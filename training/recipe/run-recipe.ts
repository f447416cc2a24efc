import { join } from 'node:path';
import { readPack } from '../../src/cli/read-pack.ts';
import { MANIFEST_NAME } from '../../src/pack/manifest.ts';
import { openTranslator } from '../../src/translator/open.ts';
import { DEFAULTS } from '../../src/translator/options.ts';
import { readAllPairs } from '../corpus/read.ts';
import { evaluateFiles } from '../evaluate/evaluate.ts';
import { writePack } from '../export/write-pack.ts';
import { AUGMENTATION } from '../prepare/augment.ts';
import { dictionaryFiles } from '../prepare/dictionary.ts';
import { bestCheckpoint, readCheckpoint } from '../trainer/checkpoint.ts';
import { PRESETS } from '../trainer/presets.ts';
import { runTraining } from '../trainer/run-training.ts';
import { loadCorpora, runDataStages } from './data-stages.ts';
import type { Recipe } from './recipe.ts';
import { fingerprint, runStage } from './stages.ts';

/** From raw files to a scored pack in the folder `pack`. `from` is a pack or checkpoint to start from. */
export async function runRecipe(recipe: Recipe, run: string, pack: string, from?: string): Promise<string> {
  const { languages, seed, preparation, model, schedule, dev } = recipe;
  const ingredients = await runDataStages(recipe, run);
  const credits = {
    licence: recipe.licence,
    sources: [...new Set([...recipe.sources, recipe.dictionary ?? []].flat().map(({ credit }) => credit))],
  };
  const dictionary = recipe.dictionary?.folder;
  const entries = dictionary ? (await dictionaryFiles(dictionary, languages)).flat() : [];

  // Any change but a new length is a new run. It gets a folder of its own, so no training is overwritten.
  const { minutes, steps, decay, ...pace } = schedule;
  const mix = ingredients.map(({ file, ...use }) => use);
  const identity = await fingerprint({ languages, seed, preparation, model, pace, mix, from }, [
    ...ingredients.map(({ file }) => file),
    ...dev,
    ...entries,
  ]);
  const checkpoints = join(run, `model-${identity.slice(0, 8)}`);
  const best = bestCheckpoint(checkpoints);
  await runStage(run, {
    name: 'train',
    settings: { identity, schedule },
    inputs: [],
    outputs: [best],
    async work() {
      const preset = PRESETS[model.preset];
      await runTraining({
        ...preparation,
        run: checkpoints,
        from,
        dictionary,
        languages,
        seed,
        credits,
        corpora: await loadCorpora(ingredients, recipe),
        augmentation: { ...AUGMENTATION, ...preparation.augmentation },
        network: model.network ?? preset.network,
        optimiser: { ...preset.optimiser, rate: pace.rate ?? preset.optimiser.rate },
        batchTokens: pace.batchTokens ?? preset.batchTokens,
        budget: { minutes, steps, decay },
        dev: await Promise.all(dev.map((path) => readAllPairs([path], languages))),
      });
      return JSON.stringify((await readCheckpoint(best)).position);
    },
  });

  const manifest = join(pack, MANIFEST_NAME);
  const summary = await runStage(run, {
    name: 'export',
    settings: { credits, pack },
    inputs: [best],
    outputs: [manifest],
    async work() {
      const checkpoint = await readCheckpoint(best);
      return writePack(checkpoint.model, from ? checkpoint.credits : credits, pack);
    },
  });
  const scores = await runStage(run, {
    name: 'evaluate',
    settings: recipe.test,
    inputs: [manifest, ...recipe.test.map(({ file }) => file)],
    outputs: [],
    async work() {
      const { translator } = await openTranslator(await readPack(pack), ['wasm']);
      const lines: string[] = [];
      for (const { file, formality } of recipe.test) {
        for await (const line of evaluateFiles(translator, [file], { ...DEFAULTS, formality })) lines.push(line);
      }
      return lines.join('\n');
    },
  });
  return `${summary}\n${scores}`;
}
