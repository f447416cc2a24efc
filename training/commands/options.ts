import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../../src/cli/command.ts';
import type { HeldOut } from '../corpus/held-out.ts';
import type { Languages, Pair, WeightedPairs } from '../corpus/pair.ts';
import { readAllPairs } from '../corpus/read.ts';
import { AUGMENTATION, NO_AUGMENTATION } from '../prepare/augment.ts';
import type { Preparation } from '../prepare/samples.ts';
import { lexiconTerms } from '../prepare/terms.ts';
import bolsillo from '../recipes/bolsillo.json';

export const CORPORA = 'TSV, CSV, TMX or Moses files, plain or .gz, or folders of them';
const DEFAULT_LANGUAGES = bolsillo.languages;

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function parseLanguages(text: string): Languages {
  const [, first, second] = /^([a-z]{2,3}),([a-z]{2,3})$/.exec(text) ?? [];
  if (!first || first === second) throw new InvalidArgumentError('Give two different language codes, such as en,fr.');
  return [first, second];
}

export function languagesOption(): Option {
  return new Option('--languages <a,b>', 'the languages of the two columns')
    .argParser(parseLanguages)
    .default(DEFAULT_LANGUAGES, DEFAULT_LANGUAGES.join(','));
}

export interface PreparationOptions {
  languages: Languages;
  seed: number;
  lexicon?: string[];
  doubleCorpus?: boolean;
  augment: boolean;
}

/** The options that decide what the network is shown. */
export function withPreparationOptions(command: Command): Command {
  return command
    .argument('<corpora...>', CORPORA)
    .addOption(languagesOption())
    .option('--seed <n>', 'the seed of every random choice', wholeNumber(0), 1)
    .option('--lexicon <file>', 'pairs of words and short terms to add; may be repeated', repeated)
    .option('--double-corpus', 'also use each pair without its final mark')
    .option('--no-augment', 'leave the text as it is');
}

export async function prepare(
  paths: readonly string[],
  options: PreparationOptions,
  heldOut?: HeldOut,
): Promise<Preparation & { corpora: WeightedPairs[] }> {
  const { languages, seed, lexicon, doubleCorpus = false } = options;
  const read = async (files: readonly string[]): Promise<Pair[]> =>
    (await readAllPairs(files, languages)).filter((pair) => !heldOut?.includes(pair));
  const pairs = await read(paths);
  const terms = lexicon ? lexiconTerms(await read(lexicon), pairs, languages, 1) : [];
  return {
    languages,
    seed,
    doubleCorpus,
    augmentation: options.augment ? AUGMENTATION : NO_AUGMENTATION,
    corpora: [{ pairs, weight: 1 }, ...terms],
  };
}

export function outputOption(): Option {
  return new Option('--output <file>', 'write here, gzipped if it ends in .gz, instead of to standard output');
}
