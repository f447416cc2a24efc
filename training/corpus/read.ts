import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { nameOf } from '../../src/cli/read-lines.ts';
import { readMoses } from './moses.ts';
import type { Languages, OnIncomplete, Pair } from './pair.ts';
import { readTable, type Skip } from './table.ts';
import { readTmx } from './tmx.ts';

/** One file, or the two files of a Moses corpus in the order of the languages. */
export type CorpusFiles = readonly [string] | readonly [string, string];

export interface ReadOptions {
  /** By default a row with one side is an error. */
  onIncomplete?: OnIncomplete;
  skip?: Skip;
}

export const isTmx = (path: string): boolean => /\.tmx(?:\.gz)?$/i.test(path);

const refuse: OnIncomplete = (path, line) => {
  throw new Error(`${nameOf(path)}, line ${line}: one side of the pair is missing. \`npm run clean\` drops such rows`);
};

/** Expands folders, and pairs up Moses files (name.en and name.es), of which either one may be given. */
export function findCorpora(paths: readonly string[], languages: Languages): CorpusFiles[] {
  const suffixes = languages.join('|');
  const moses = new RegExp(`^(.*)\\.(${suffixes})((?:\\.txt)?)(?:\\.gz)?$`);
  const readable = new RegExp(`\\.(?:tsv|csv|tmx|${suffixes})(?:\\.gz)?$`, 'i');
  const files = paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    const names = readdirSync(path).filter((name) => readable.test(name));
    if (names.length === 0) throw new Error(`${path} holds no TSV, CSV, TMX or Moses files`);
    return names.sort().map((name) => join(path, name));
  });
  const corpora = files.map((file): CorpusFiles => {
    const [, stem, own, tail] = moses.exec(file) ?? [];
    if (!stem) return [file];
    const partner = (language: string): string => {
      const plain = `${stem}.${language}${tail}`;
      const named = files.find((other) => other === plain || other === `${plain}.gz`);
      return language === own ? file : (named ?? (existsSync(`${plain}.gz`) ? `${plain}.gz` : plain));
    };
    return [partner(languages[0]), partner(languages[1])];
  });
  return [...new Map(corpora.map((corpus) => [corpus.join('\n'), corpus])).values()];
}

/** Streams the pairs of any supported files, in batches. A corpus without pairs is an error. */
export async function* readPairs(
  paths: readonly string[],
  languages: Languages,
  { onIncomplete = refuse, skip }: ReadOptions = {},
): AsyncGenerator<Pair[]> {
  for (const files of findCorpora(paths, languages)) {
    let batches: AsyncGenerator<Pair[]>;
    if (files.length === 2) batches = readMoses(files, onIncomplete);
    else if (isTmx(files[0])) batches = readTmx(files[0], languages, onIncomplete);
    else batches = readTable(files[0], languages, onIncomplete, skip);
    let count = 0;
    for await (const pairs of batches) {
      count += pairs.length;
      yield pairs;
    }
    if (count === 0) throw new Error(`${nameOf(files[0])} holds no ${languages.join('-')} pairs`);
  }
}

export async function readAllPairs(...args: Parameters<typeof readPairs>): Promise<Pair[]> {
  const batches: Pair[][] = [];
  for await (const pairs of readPairs(...args)) batches.push(pairs);
  return batches.flat();
}
