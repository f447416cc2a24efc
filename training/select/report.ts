import { type Pair, SIDES } from '../corpus/pair.ts';
import { countWords } from '../corpus/words.ts';
import type { NgramIndex } from './ngram-index.ts';

/** The histogram's last row holds this many words or more. */
const LONGEST = 30;

/** Sentence lengths in words, for each side. */
export class Lengths {
  pairs = 0;
  readonly words = [0, 0];
  readonly histograms: number[][] = SIDES.map(() => new Array(LONGEST + 1).fill(0));

  add(pair: Pair): void {
    this.pairs++;
    for (const side of SIDES) {
      const words = countWords(pair[side]);
      this.words[side] += words;
      this.histograms[side][Math.min(words, LONGEST)]++;
    }
  }
}

export interface Summary {
  pairs: number;
  /** Source, then target. */
  meanWords: number[];
  histograms: number[][];
  /** For each order: the in-domain n-grams, and how many of them occur at all, and `threshold` times. */
  coverage: { ngrams: number; seen: number; atThreshold: number }[];
}

export interface Report {
  before: Summary;
  after: Summary;
}

export function summarise(lengths: Lengths, counts: Uint32Array, index: NgramIndex, threshold: number): Summary {
  const coverage = Array.from({ length: index.order }, () => ({ ngrams: 0, seen: 0, atThreshold: 0 }));
  for (let ngram = 1; ngram < counts.length; ngram++) {
    const row = coverage[index.orders[ngram] - 1];
    row.ngrams++;
    if (counts[ngram] > 0) row.seen++;
    if (counts[ngram] >= threshold) row.atThreshold++;
  }
  const { pairs, words, histograms } = lengths;
  return { pairs, meanWords: words.map((total) => total / (pairs || 1)), histograms, coverage };
}

export function describeReport({ before, after }: Report): string {
  const both = [before, after];
  const row = (...cells: (string | number)[]): string =>
    cells.map((cell, i) => String(cell).padStart(i === 0 ? 6 : 15)).join('');
  const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;
  const bySide = (cell: (summary: Summary, side: number) => string | number): (string | number)[] =>
    SIDES.flatMap((side) => both.map((summary) => cell(summary, side)));
  return [
    `Chose ${after.pairs} of ${before.pairs} pairs.`,
    '',
    'Coverage of the in-domain n-grams: seen at all, and as often as the threshold',
    row('order', 'n-grams', 'seen before', 'seen after', 'enough before', 'enough after'),
    ...before.coverage.map(({ ngrams }, n) =>
      row(
        n + 1,
        ngrams,
        ...(['seen', 'atThreshold'] as const).flatMap((key) =>
          both.map(({ coverage }) => percent(coverage[n][key], ngrams)),
        ),
      ),
    ),
    '',
    'Length histogram',
    row('words', 'source before', 'source after', 'target before', 'target after'),
    ...before.histograms[0].flatMap((count, words) =>
      count + before.histograms[1][words] === 0
        ? []
        : row(words === LONGEST ? `${words}+` : words, ...bySide(({ histograms }, side) => histograms[side][words])),
    ),
    row('mean', ...bySide(({ meanWords }, side) => meanWords[side].toFixed(1))),
  ].join('\n');
}
