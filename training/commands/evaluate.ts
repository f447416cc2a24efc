import { Command, Option } from 'commander';
import { printLines, run, withTranslationOptions } from '../../src/cli/command.ts';
import { readPack } from '../../src/cli/read-pack.ts';
import { startBackend } from '../../src/model/backends.ts';
import { openTranslator } from '../../src/translator/open.ts';
import type { Translator } from '../../src/translator/translator.ts';
import { checkBehaviour, describeVerdicts } from '../evaluate/behaviour.ts';
import { evaluateFiles, type SearchOptions, translatorFor } from '../evaluate/evaluate.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';

interface Options extends SearchOptions {
  pack: string;
  checkpoint?: string;
  behaviour?: boolean;
}

async function open({ pack, checkpoint }: Options): Promise<Translator> {
  if (!checkpoint) return (await openTranslator(await readPack(pack), ['wasm'])).translator;
  return translatorFor((await readCheckpoint(checkpoint)).model, await startBackend('wasm'));
}

const command = withTranslationOptions(new Command('evaluate'))
  .description(
    "Score a pack in both directions, through the app's own pipeline, with sacreBLEU's default BLEU and chrF.",
  )
  .argument('<files...>', "pairs, in the order of the pack's languages")
  .addOption(new Option('--checkpoint <path>', 'score this unquantised model instead').conflicts('pack'))
  .option('--behaviour', 'the files are behaviour suites: report which critical words are lost')
  .action(async (paths: string[], options: Options) => {
    const translator = await open(options);
    if (!options.behaviour) {
      for await (const line of evaluateFiles(translator, paths, options)) console.log(line);
      return;
    }
    for (const path of paths) await printLines(describeVerdicts(await checkBehaviour(translator, path, options)));
  });

await run(command, 'npm run -s evaluate -- data/test/travel-dev.tsv');
