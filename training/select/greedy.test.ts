import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForce } from '../../test-support/brute-force.ts';
import { tokenise } from '../corpus/words.ts';
import { chooseGreedily } from './greedy.ts';
import { indexNgrams } from './ngram-index.ts';
import { Pool } from './pool.ts';
import { sentenceNumbers } from './records.ts';
import { infrequency } from './score.ts';

const sentences = (words: string, maxLength: number, most: number) =>
  fc.array(
    fc.array(fc.constantFrom(...words), { minLength: 1, maxLength, size: 'max' }).map((list) => list.join(' ')),
    { maxLength: most, size: 'max' },
  );

function holdsAgainstBruteForce(
  words: string,
  maxLength: number,
  most: number,
  maxOrder: number,
  numRuns: number,
): void {
  const settings = fc.record({
    order: fc.integer({ min: 1, max: maxOrder }),
    threshold: fc.integer({ min: 1, max: 12 }),
    equation: fc.constantFrom(1, 2),
  });
  fc.assert(
    fc.property(
      sentences(`${words}z`, maxLength, most),
      sentences(words, maxLength, 8),
      settings,
      (lines, inDomain, selection) => {
        const index = indexNgrams(inDomain, selection.order);
        const pool = new Pool(index);
        for (const [number, line] of lines.entries()) pool.add(line, number);
        expect(sentenceNumbers(chooseGreedily(pool.records.view(), index, selection))).toEqual(
          bruteForce(lines, inDomain, selection),
        );
      },
    ),
    { numRuns },
  );
}

test('the choice and its order are those of brute force', () => holdsAgainstBruteForce('abcd', 8, 30, 5, 300));

test('also with long sentences and high orders', () => holdsAgainstBruteForce('ab', 70, 8, 15, 20));

test('equal scores are equal numbers, where adding fractions would round them apart', () => {
  expect(infrequency(Float64Array.of(0, 1, 2), 11, 2)).toBe(32 / 110);
  expect(infrequency(Float64Array.of(0, 0, 1, 0), 11, 2)).toBe(infrequency(Float64Array.of(0, 3, 0, 0), 30, 2));
  expect(infrequency(Float64Array.of(0, 3, 5, 8), 4, 1)).toBe(16);
});

test('scoring sees lower-cased words and marks', () => {
  expect(tokenise('¿DÓNDE? Don’t, Jose\u0301.')).toEqual(['¿', 'dónde', '?', "don't", ',', 'josé', '.']);
});
