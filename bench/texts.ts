import { readFilledLines } from '../src/cli/read-lines.ts';

export const WARM_UP = 'Where can I leave my bags?';

/** Inputs of each size, from the first column of a file of pairs. */
export class Texts {
  private constructor(
    readonly file: string,
    readonly sentences: readonly string[],
  ) {}

  static async read(file: string): Promise<Texts> {
    return new Texts(
      file,
      (await readFilledLines(file)).map((line) => line.split('\t')[0]),
    );
  }

  /** As many whole lines from the top as fit. */
  upTo(characters: number): string {
    return `${this.sentences.join('\n')}\n`.slice(0, characters + 1).replace(/\n[^\n]*$/, '');
  }

  /** Several different inputs of each small size. */
  small(): Record<string, string[]> {
    const last = this.sentences.slice(-49);
    return {
      word: [...new Set(last.join(' ').match(/\b[a-z]{6,}\b/g))].slice(0, 9),
      sentence: last.slice(0, 9),
      paragraph: [9, 17, 25, 33, 41].map((start) => last.slice(start, start + 8).join(' ')),
    };
  }
}
