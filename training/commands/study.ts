import { join } from 'node:path';
import { Command } from 'commander';
import { numberIn, run, wholeNumber } from '../../src/cli/command.ts';
import { readRecipe } from '../recipe/recipe.ts';
import { runStudy, type StudyOptions } from '../study/run-study.ts';
import { VOCABULARIES } from '../study/size-figure.ts';

interface Options extends Omit<StudyOptions, 'output'> {
  data?: string;
  output?: string;
  minutes?: number;
}

const command = new Command('study')
  .description("Rerun the paper's experiments, and write tables and plots. The same command resumes.")
  .argument('[recipe]', 'the data and the budget of each run', 'training/recipes/study.json')
  .option('--data <folder>', "where to look for the recipe's files before the project's data/")
  .option('--run <folder>', 'where the stages keep their work', 'runs/study')
  .option('--output <folder>', "where to write the report (default: report/ in the run's folder)")
  .option('--minutes <n>', "for each of the ten runs (default: the recipe's)", numberIn(0.01))
  .option('--words <n>', 'source words in each training text', wholeNumber(100), 500_000)
  .option('--largest-vocabulary <n>', 'where figure 1 ends', wholeNumber(VOCABULARIES[0]), Math.max(...VOCABULARIES))
  .action(async (path: string, { data, minutes, ...options }: Options) => {
    const { output = join(options.run, 'report') } = options;
    const recipe = await readRecipe(path, data);
    if (minutes) recipe.schedule = { ...recipe.schedule, minutes, steps: undefined };
    await runStudy(recipe, { ...options, output });
    console.log(`Wrote ${join(output, 'README.md')}.`);
  });

await run(command, 'npm run study -- --data corpora --output docs/study');
