import { Command, Option } from 'commander';
import { printLines, run, withTranslationOptions } from '../../src/cli/command.ts';
import { readPack } from '../../src/cli/pack-folder.ts';
import { startBackend } from '../../src/model/backends.ts';
import { openTranslator } from '../../src/translator/open.ts';
import type { Translator } from '../../src/translator/translator.ts';
import type { Pair } from '../corpus/pair.ts';
import { readAllPairs } from '../corpus/read.ts';
import { checkAddress } from '../evaluate/address.ts';
import { checkBehaviour, describeVerdicts } from '../evaluate/behaviour.ts';
import { describeDoubt, judge } from '../evaluate/doubt.ts';
import { evaluateFiles, type SearchOptions, translatorFor } from '../evaluate/evaluate.ts';
import { readCheckpoint } from '../trainer/checkpoint.ts';

interface Options extends SearchOptions {
  pack: string;
  checkpoint?: string;
  behaviour?: boolean;
  doubt?: boolean;
  address?: boolean;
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
  .addOption(
    new Option('--doubt', 'report what each threshold of confidence catches').conflicts(['behaviour', 'address']),
  )
  .addOption(new Option('--address', 'report how often tú and usted appear when asked for').conflicts('behaviour'))
  .action(async (paths: string[], options: Options) => {
    const translator = await open(options);
    const pairs = (): Promise<Pair[]> => readAllPairs(paths, translator.spec.languages);
    if (options.behaviour) {
      for (const path of paths) await printLines(describeVerdicts(await checkBehaviour(translator, path, options)));
    } else if (options.doubt) {
      await printLines(describeDoubt(await judge(translator, await pairs(), options)));
    } else {
      const lines = options.address
        ? checkAddress(translator, await pairs(), options.beam)
        : evaluateFiles(translator, paths, options);
      for await (const line of lines) console.log(line);
    }
  });

await run(command, 'npm run -s evaluate -- data/test/travel-dev.tsv');
