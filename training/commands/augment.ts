import { Command } from 'commander';
import { run } from '../../src/cli/command.ts';
import { inBatches, writeLines } from '../corpus/write.ts';
import { Samples } from '../prepare/samples.ts';
import { outputOption, type PreparationOptions, prepare, withPreparationOptions } from './options.ts';

function* firstPass(samples: Samples): Generator<string> {
  for (let round = 0; round < samples.roundsPerPass; round++) {
    for (const { source, target, from, to, formality } of samples.round(round))
      yield [source, target, from, to, formality].join('\t');
  }
}

const command = withPreparationOptions(new Command('augment'))
  .description("Write the trainer's first pass over the corpora as TSV: source, target, from, to, formality.")
  .addOption(outputOption())
  .action(async (paths: string[], options: PreparationOptions & { output?: string }) => {
    const preparation = await prepare(paths, options);
    await writeLines(inBatches(firstPass(new Samples(preparation.corpora, preparation))), options.output);
  });

await run(command, 'npm run -s augment -- --seed 7 selected.tsv | head');
