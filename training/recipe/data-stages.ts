import { join } from 'node:path';
import { Cleaner } from '../corpus/clean.ts';
import { HeldOut } from '../corpus/held-out.ts';
import type { Pair, WeightedPairs } from '../corpus/pair.ts';
import { findCorpora, readAllPairs } from '../corpus/read.ts';
import { inBatches, writeLines, writePairs } from '../corpus/write.ts';
import { lexiconTerms } from '../prepare/terms.ts';
import { describeReport } from '../select/report.ts';
import { Selector } from '../select/select.ts';
import type { Recipe } from './recipe.ts';
import { runStage } from './stages.ts';

/** A TSV file in the run's folder, and how to train on it. */
export interface Ingredient extends Omit<WeightedPairs, 'pairs'> {
  file: string;
  lexicon?: boolean;
}

export const cleanFile = (run: string, name: string): string => join(run, 'clean', `${name}.tsv`);

export async function cleanSources(recipe: Recipe, run: string): Promise<void> {
  const { languages, cleaning } = recipe;
  const expand = (paths: readonly string[]): string[] => findCorpora(paths, languages).flat();
  const heldOutFiles = expand([...recipe.dev, ...recipe.test.map(({ file }) => file), ...recipe.heldOut]);
  let heldOut: HeldOut | undefined;
  for (const { name, files, skip } of recipe.sources) {
    const output = cleanFile(run, name);
    await runStage(run, {
      name: `clean-${name}`,
      settings: { languages, cleaning, skip },
      inputs: [...expand(files), ...heldOutFiles],
      outputs: [output],
      async work() {
        heldOut ??= await HeldOut.read(heldOutFiles, languages, cleaning.heldOutWords);
        const cleaner = new Cleaner(languages, cleaning, heldOut);
        await writePairs(cleaner.clean(files, skip), output);
        if (cleaner.kept === 0) throw new Error(`Cleaning left nothing of ${name}:\n${cleaner.report()}`);
        return cleaner.report();
      },
    });
  }
}

async function select({ languages, selection }: Recipe, run: string): Promise<Ingredient[]> {
  if (!selection) return [];
  const { weight, inDomain, ...settings } = selection;
  const file = join(run, 'selected.tsv');
  const pool = selection.pool.map((name) => cleanFile(run, name));
  await runStage(run, {
    name: 'select',
    settings,
    inputs: [inDomain, ...pool],
    outputs: [file],
    async work() {
      const { lines, report } = await (await Selector.open(inDomain, languages, selection)).select(pool);
      await writeLines(inBatches(lines), file);
      return describeReport(report);
    },
  });
  return [{ file, weight }];
}

/** From raw files to the cleaned and selected ones that are trained on. */
export async function runDataStages(recipe: Recipe, run: string): Promise<Ingredient[]> {
  await cleanSources(recipe, run);
  const cleaned = recipe.sources.map(({ name, weight, from, lexicon }) => ({
    file: cleanFile(run, name),
    weight,
    from,
    lexicon,
  }));
  return [...cleaned, ...(await select(recipe, run))].filter(({ weight }) => weight > 0);
}

export async function loadCorpora(ingredients: readonly Ingredient[], { languages }: Recipe): Promise<WeightedPairs[]> {
  const loaded = await Promise.all(
    ingredients.map(async (item) => ({ ...item, pairs: await readAllPairs([item.file], languages) })),
  );
  const sentences = loaded.filter(({ lexicon }) => !lexicon);
  const evidence: Pair[] = sentences.flatMap(({ pairs }) => pairs);
  const terms = loaded.flatMap(({ lexicon, pairs, weight }) =>
    lexicon ? lexiconTerms(pairs, evidence, languages, weight) : [],
  );
  return [...sentences, ...terms];
}
