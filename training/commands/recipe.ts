import { join, parse } from 'node:path';
import { Command } from 'commander';
import { run } from '../../src/cli/command.ts';
import { readRecipe } from '../recipe/recipe.ts';
import { runRecipe } from '../recipe/run-recipe.ts';

const command = new Command('recipe')
  .description('Clean, select, train, export and score as a recipe says, skipping the stages that are up to date.')
  .argument('<recipe>', 'a JSON file, such as training/recipes/small.json')
  .option('--data <folder>', "where to look for the recipe's files before the project's data/")
  .option('--run <folder>', "where the stages keep their work (default: runs/ and the recipe's name)")
  .option('--pack <folder>', "where to write the pack (default: pack/ in the run's folder)")
  .option('--from <path>', "start from a pack's folder or a checkpoint")
  .action(async (path: string, options: { from?: string; data?: string; run?: string; pack?: string }) => {
    const { data, run = join('runs', parse(path).name), pack = join(run, 'pack') } = options;
    console.log(await runRecipe(await readRecipe(path, data), run, pack, options.from));
  });

await run(command, 'npm run recipe -- training/recipes/small.json');
