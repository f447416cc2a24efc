import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { filledLines } from '../../src/cli/read-lines.ts';
import type { Dictionaries } from '../../src/pack/dictionary.ts';
import { parseEntry, wordKey } from '../../src/text/dictionary.ts';
import { type Languages, SIDES, type Side, type WeightedPairs } from '../corpus/pair.ts';
import { lowerWords } from '../corpus/words.ts';

/** A word seen at most this often in the corpora gets a hint. */
const RARE = 40;

/** The files of each direction: those in the folders en-es and es-en, say. */
export function dictionaryFiles(folder: string, languages: Languages): Promise<string[][]> {
  return Promise.all(
    SIDES.map(async (side) => {
      const direction = join(folder, `${languages[side]}-${languages[1 - side]}`);
      return (await readdir(direction)).sort().map((name) => join(direction, name));
    }),
  );
}

export async function readEntries(files: readonly string[]): Promise<string[]> {
  const entries: string[] = [];
  for (const file of files) {
    for await (const [line, number] of filledLines(file)) {
      try {
        parseEntry(line);
      } catch (cause) {
        throw new Error(`${file}, line ${number}: ${(cause as Error).message}`, { cause });
      }
      entries.push(line.normalize('NFC'));
    }
  }
  return entries;
}

function commonWords(corpora: readonly WeightedPairs[], side: Side): string[] {
  const counts = new Map<string, number>();
  for (const { pairs } of corpora) {
    for (const pair of pairs) {
      for (const word of lowerWords(pair[side]).map(wordKey)) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  return [...counts].flatMap(([word, count]) => (count > RARE ? word : [])).sort();
}

/** The dictionary as a model carries it: the entries, and which words of these corpora need no hint. */
export async function buildDictionaries(
  folder: string,
  corpora: readonly WeightedPairs[],
  languages: Languages,
): Promise<Dictionaries> {
  const entries = await Promise.all((await dictionaryFiles(folder, languages)).map(readEntries));
  return Object.fromEntries(
    SIDES.map((side) => [
      languages[side],
      { entries: entries[side].join('\n'), common: commonWords(corpora, side).join(' ') },
    ]),
  );
}
