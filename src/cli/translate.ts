import { Command } from 'commander';
import { openTranslator } from '../translator/open.ts';
import type { TranslateOptions } from '../translator/options.ts';
import { printLines, withExample, withTranslationOptions } from './command.ts';
import { readPack } from './pack-folder.ts';
import { readLines, STDIN } from './read-lines.ts';

/** Lines translated together: enough to fill batches, few enough that output keeps coming. */
const LINES_AT_ONCE = 1000;

const command = new Command('translate')
  .description('Translate each line of the files, or of standard input.')
  .argument('[files...]', 'UTF-8 text, plain or .gz')
  .requiredOption('--from <language>', 'the language of the input, such as en')
  .requiredOption('--to <language>', 'the language to write, such as es');

withTranslationOptions(command).action(async (files: string[], options: TranslateOptions & { pack: string }) => {
  const { translator } = await openTranslator(await readPack(options.pack), ['wasm']);
  translator.check(options);
  for (const file of files.length > 0 ? files : [STDIN]) {
    for await (const lines of readLines(file)) {
      while (lines.length > 0) await printLines(await translator.translate(lines.splice(0, LINES_AT_ONCE), options));
    }
  }
});

export const translateCommand = withExample(
  command,
  'echo "Where is the station?" | bolsillo translate --from en --to es',
);
