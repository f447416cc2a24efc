import { join } from 'node:path';
import { toLine } from '../corpus/pair.ts';
import { readAllPairs } from '../corpus/read.ts';
import { countWords } from '../corpus/words.ts';
import { inBatches, writeLines } from '../corpus/write.ts';
import { Random } from '../random.ts';
import { cleanFile, cleanSources } from '../recipe/data-stages.ts';
import type { Recipe } from '../recipe/recipe.ts';
import { runStage } from '../recipe/stages.ts';
import type { Summary } from '../select/report.ts';
import { Selector } from '../select/select.ts';
import { CHOICES, type Choice } from './experiments.ts';

export const choiceFile = (run: string, choice: Choice): string => join(run, `${choice.replace(' ', '-')}.tsv`);

const sourceWords = (line: string): number => countWords(line.split('\t')[0]);

/** Cuts each ranking to the same number of source words: `most`, or what the shortest has. */
export function equalWords(rankings: readonly string[][], most: number): string[][] {
  const words = Math.min(most, ...rankings.map((lines) => lines.reduce((sum, line) => sum + sourceWords(line), 0)));
  return rankings.map((lines) => {
    let left = words;
    return lines.filter((line) => {
      left -= sourceWords(line);
      return left >= 0;
    });
  });
}

/** Writes the training text of each way of choosing, and describes it. */
export async function chooseTexts(recipe: Recipe, run: string, words: number): Promise<Record<Choice, Summary>> {
  const { languages, selection, seed } = recipe;
  if (!selection) throw new Error("The study's recipe needs a selection");
  await cleanSources(recipe, run);
  const { inDomain, ...settings } = selection;
  const pool = selection.pool.map((name) => cleanFile(run, name));
  const files = CHOICES.map((choice) => choiceFile(run, choice));
  const report = await runStage(run, {
    name: 'choose',
    settings: { settings, words, seed },
    inputs: [inDomain, ...pool],
    outputs: files,
    async work() {
      const [first, second] = await Promise.all(
        ([1, 2] as const).map((equation) => Selector.open(inDomain, languages, { ...selection, equation })),
      );
      const shuffled = new Random(seed, 'choice').shuffle((await readAllPairs(pool, languages)).map(toLine));
      const chosen = equalWords([(await first.select(pool)).lines, (await second.select(pool)).lines, shuffled], words);
      const summaries: Partial<Record<Choice, Summary>> = {};
      for (const [at, choice] of CHOICES.entries()) {
        await writeLines(inBatches(chosen[at]), files[at]);
        summaries[choice] = (await first.select([files[at]])).report.before;
      }
      return JSON.stringify(summaries);
    },
  });
  return JSON.parse(report);
}
