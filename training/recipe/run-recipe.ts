import { join } from 'node:path';
import { readPack } from '../../src/cli/pack-folder.ts';
import { MANIFEST_NAME } from '../../src/pack/manifest.ts';
import { openTranslator } from '../../src/translator/open.ts';
import { DEFAULTS } from '../../src/translator/options.ts';
import { evaluateFiles } from '../evaluate/evaluate.ts';
import { writePack } from '../export/write-pack.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';
import { runDataStages } from './data-stages.ts';
import type { Recipe } from './recipe.ts';
import { runStage } from './stages.ts';
import { creditsOf, runTrainStage } from './train-stage.ts';

/** From raw files to a scored pack in the folder `pack`. `from` is a pack or checkpoint to start from. */
export async function runRecipe(recipe: Recipe, run: string, pack: string, from?: string): Promise<string> {
  const ingredients = await runDataStages(recipe, run);
  const best = await runTrainStage(recipe, run, ingredients, 'model', { from });
  const credits = creditsOf(recipe);

  const manifest = join(pack, MANIFEST_NAME);
  const summary = await runStage(run, {
    name: 'export',
    settings: { credits, pack, bits: recipe.bits },
    inputs: [best],
    outputs: [manifest],
    async work() {
      const checkpoint = await readCheckpoint(best);
      return writePack(checkpoint.model, from ? checkpoint.credits : credits, pack, recipe.bits);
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
