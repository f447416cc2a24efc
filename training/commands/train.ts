import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { numberIn, run, wholeNumber } from '../../src/cli/command.ts';
import { HeldOut } from '../corpus/held-out.ts';
import { readAllPairs } from '../corpus/read.ts';
import { PRESETS, type PresetName } from '../trainer/presets.ts';
import { runTraining } from '../trainer/run-training.ts';
import { type Budget, DECAY } from '../trainer/schedule.ts';
import { type PreparationOptions, prepare, repeated, withPreparationOptions } from './options.ts';

interface Options extends PreparationOptions, Budget {
  run: string;
  preset: PresetName;
  from?: string;
  dictionary?: string;
  dev?: string[];
  rate?: number;
  batchTokens?: number;
  processes?: number;
  saveSeconds?: number;
  prune?: number;
  specialEnding: boolean;
  credit?: string[];
  licence?: string;
}

const DEFAULT_MINUTES = 60;

const command = withPreparationOptions(new Command('train'))
  .description('Train a model for both directions. The same command resumes a run that was stopped.')
  .requiredOption('--run <folder>', 'where the checkpoints are kept')
  .option('--dev <file>', 'pairs to choose the best checkpoint by, kept out of training; may be repeated', repeated)
  .addOption(
    new Option('--preset <name>', 'the network and optimiser').choices(Object.keys(PRESETS)).default('bolsillo'),
  )
  .option('--from <path>', "start from a pack's folder or a checkpoint, with its network and vocabulary")
  .option('--dictionary <folder>', 'a dictionary for the pack, from which rare words get hints')
  .option(
    '--minutes <n>',
    `the length of the whole run (default: ${DEFAULT_MINUTES}, unless --steps is given)`,
    numberIn(0.01),
  )
  .option('--steps <n>', 'the length of the whole run, in steps', wholeNumber(1))
  .option('--decay <share>', 'the closing share of the run in which the rate falls to zero', numberIn(0, 1), DECAY)
  .option('--rate <n>', "the learning rate (default: the preset's)", numberIn(0))
  .option('--batch-tokens <n>', "target tokens in each process's batch (default: the preset's)", wholeNumber(1))
  .option(
    '--processes <n>',
    'how many learn at once (default: one for each core and 8 GB, at most 4)',
    wholeNumber(1, 256),
  )
  .option('--prune <share>', 'zero this share of each matrix, the smallest, while training', numberIn(0, 0.95))
  .option('--save-seconds <n>', 'time between checkpoints (default: 60)', numberIn(0))
  .option('--no-special-ending', "leave the paper's special word off the end of each source")
  .option('--credit <text>', "a credit for the pack; may be repeated (default: the corpora's names)", repeated)
  .option('--licence <name>', "the pack's licence")
  .action(async (paths: string[], options: Options) => {
    const { steps, decay, minutes = steps ? undefined : DEFAULT_MINUTES } = options;
    const preset = PRESETS[options.preset];
    const dev = await Promise.all((options.dev ?? []).map((path) => readAllPairs([path], options.languages)));
    await runTraining({
      ...preset,
      ...options,
      ...(await prepare(paths, options, new HeldOut(dev.flat()))),
      optimiser: { ...preset.optimiser, rate: options.rate ?? preset.optimiser.rate },
      budget: { minutes, steps, decay },
      dev,
      credits: { licence: options.licence ?? '', sources: options.credit ?? paths.map((path) => basename(path)) },
    });
  });

await run(command, 'npm run train -- --run runs/mine --dev dev.tsv --minutes 90 selected.tsv');
