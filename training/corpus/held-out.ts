import { stripAccents } from '../../src/text/normalise.ts';
import type { Languages, Pair } from './pair.ts';
import { readTexts } from './read-texts.ts';
import { countWords, lowerWords } from './words.ts';

/** A sentence of fewer words inside a longer row is a stock phrase, not a leak. */
const SENTENCE_WORDS = 3;

const keyOf = (text: string): string => stripAccents(lowerWords(text).join(' ')).replaceAll("'", '');

/** The text of dev and test files, recognised whatever its case, accents and punctuation. */
export class HeldOut {
  private readonly keys = new Set<string>();

  /** A side shorter than `minWords` counts only together with its translation. */
  constructor(rows: Iterable<readonly string[]>, minWords = 1) {
    for (const row of rows) {
      const keys = row.map(keyOf);
      this.keys.add(keys.join('\t'));
      for (const key of keys) if (countWords(key) >= minWords) this.keys.add(key);
    }
  }

  static async read(paths: readonly string[], languages: Languages, minWords?: number): Promise<HeldOut> {
    const files = await Promise.all(paths.map((path) => readTexts(path, languages)));
    return new HeldOut(files.flat(), minWords);
  }

  includes(pair: Pair): boolean {
    if (this.keys.size === 0) return false;
    const keys = pair.map(keyOf);
    const inner = pair.flatMap((text) => {
      const sentences = text.split(/(?<=[.?!:]) +/);
      return sentences.length > 1 ? sentences.map(keyOf).filter((key) => countWords(key) >= SENTENCE_WORDS) : [];
    });
    return [keys.join('\t'), ...keys, ...inner].some((key) => this.keys.has(key));
  }
}
