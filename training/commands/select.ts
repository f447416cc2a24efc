import { Command, Option } from 'commander';
import { run, wholeNumber } from '../../src/cli/command.ts';
import { writeAtomically } from '../../src/cli/write-atomically.ts';
import type { Languages } from '../corpus/pair.ts';
import { inBatches, writeLines } from '../corpus/write.ts';
import { describeReport } from '../select/report.ts';
import { Selector } from '../select/select.ts';
import { LIMITS, SELECTION, type Selection } from '../select/settings.ts';
import { CORPORA, languagesOption, outputOption } from './options.ts';

interface Options extends Selection {
  languages: Languages;
  inDomain: string;
  partition?: number;
  merge?: boolean;
  output?: string;
  report?: string;
}

const command = new Command('select')
  .description(
    'Choose the pairs that best cover the n-grams of in-domain text (Infrequent n-gram Recovery), best first.',
  )
  .argument('<pool...>', CORPORA)
  .requiredOption('--in-domain <file>', 'sentences in the first language, one a line, or pairs')
  .option('--order <n>', 'the longest n-gram', wholeNumber(1, LIMITS.order), SELECTION.order)
  .option('--threshold <n>', 'how often each n-gram is wanted', wholeNumber(1, LIMITS.threshold), SELECTION.threshold)
  .option(
    '--equation <n>',
    '1 is the plain score; 2 divides it by sentence length',
    wholeNumber(1, LIMITS.equation),
    SELECTION.equation,
  )
  .option(
    '--partitions <n>',
    'parts of the pool to select from before the second pass',
    wholeNumber(1, LIMITS.partitions),
    SELECTION.partitions,
  )
  .addOption(
    new Option('--partition <k>', 'do only this partition, counted from 1')
      .argParser(wholeNumber(1))
      .conflicts(['merge', 'report']),
  )
  .option('--merge', 'do only the second pass, over the outputs of --partition')
  .addOption(languagesOption())
  .addOption(outputOption())
  .option('--report <file>', 'also write the report as JSON')
  .action(async (paths: string[], options: Options) => {
    const { languages, partition, partitions, output } = options;
    if (partition && partition > partitions) throw new Error(`There is no partition ${partition} of ${partitions}`);
    const selector = await Selector.open(options.inDomain, languages, options);
    if (partition) return writeLines(inBatches(await selector.partition(paths, partition - 1)), output);
    const { lines, report } = await (options.merge ? selector.merge(paths) : selector.select(paths));
    if (options.report) await writeAtomically(options.report, `${JSON.stringify(report)}\n`);
    console.error(describeReport(report));
    await writeLines(inBatches(lines), output);
  });

await run(command, 'npm run -s select -- --in-domain typed.txt pool.tsv.gz > selected.tsv');
