import { Command } from 'commander';
import { printLines, run } from '../../src/cli/command.ts';
import type { Languages } from '../corpus/pair.ts';
import { readAllPairs } from '../corpus/read.ts';
import { compareDictionary } from '../evaluate/agreement.ts';
import { dictionaryFiles, readEntries } from '../prepare/dictionary.ts';
import { languagesOption } from './options.ts';

const command = new Command('compare-dictionary')
  .description(
    'List the headwords on which our dictionary disagrees with a reference, from the first language to the second.',
  )
  .argument('<references...>', 'files of words and their translations')
  .addOption(languagesOption())
  .option('--dictionary <folder>', 'ours', 'data/dictionary')
  .action(async (paths: string[], { languages, dictionary }: { languages: Languages; dictionary: string }) => {
    const [files] = await dictionaryFiles(dictionary, languages);
    await printLines(compareDictionary(await readEntries(files), await readAllPairs(paths, languages)));
  });

await run(command, 'npm run -s compare-dictionary -- --languages es,en dict-es-en.tsv.gz');
