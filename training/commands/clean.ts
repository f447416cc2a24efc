import { Command } from 'commander';
import { numberIn, run, wholeNumber } from '../../src/cli/command.ts';
import { CLEANING, Cleaner, type Cleaning } from '../corpus/clean.ts';
import { HeldOut } from '../corpus/held-out.ts';
import type { Languages } from '../corpus/pair.ts';
import { writePairs } from '../corpus/write.ts';
import { CORPORA, languagesOption, outputOption, repeated } from './options.ts';

const command = new Command('clean')
  .description('Write the pairs worth training on as TSV, and report what each rule dropped.')
  .argument('<corpora...>', CORPORA)
  .addOption(languagesOption())
  .addOption(outputOption())
  .option('--held-out <file>', 'a dev or test file whose text must not be trained on; may be repeated', repeated)
  .option(
    '--held-out-words <n>',
    'shorter held-out text is dropped only with the same translation',
    wholeNumber(1),
    CLEANING.heldOutWords,
  )
  .option('--max-words <n>', 'the most words on either side', wholeNumber(1), CLEANING.maxWords)
  .option('--max-ratio <n>', 'how many times longer than the other a side may be', numberIn(1), CLEANING.maxRatio)
  .action(
    async (paths: string[], options: Cleaning & { languages: Languages; heldOut?: string[]; output?: string }) => {
      const heldOut = await HeldOut.read(options.heldOut ?? [], options.languages, options.heldOutWords);
      const cleaner = new Cleaner(options.languages, options, heldOut);
      await writePairs(cleaner.clean(paths), options.output);
      console.error(cleaner.report());
    },
  );

await run(
  command,
  'npm run -s clean -- --held-out dev.tsv --output pool.tsv.gz en-es.tmx.gz Books.en-es.en Books.en-es.es',
);
