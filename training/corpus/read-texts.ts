import { nameOf, readFilledLines } from '../../src/cli/read-lines.ts';
import type { Languages } from './pair.ts';
import { findCorpora, isTmx, readAllPairs } from './read.ts';

/** The rows of a small file that holds either pairs or plain sentences, one a line. */
export async function readTexts(path: string, languages: Languages): Promise<(readonly string[])[]> {
  const sentences = isTmx(path) ? [] : await readFilledLines(path);
  const tabbed = 2 * sentences.filter((line) => /\S\t+\S/.test(line)).length > sentences.length;
  const table = tabbed || /\.csv(?:\.gz)?$/i.test(path);
  if (isTmx(path) || (table && findCorpora([path], languages)[0].length === 1)) return readAllPairs([path], languages);
  if (sentences.length === 0) throw new Error(`${nameOf(path)} holds no text`);
  return sentences.map((sentence) => [sentence]);
}
