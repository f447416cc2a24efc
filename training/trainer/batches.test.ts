import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../random.ts';
import { groupExamples, toBatch } from './batches.ts';

test('a batch is time-major, with labels only where there is no padding', () => {
  const batch = toBatch([
    { source: [5, 10], target: [20, 0] },
    { source: [6, 11], target: [21, 22, 0] },
  ]);
  expect([...batch.sources]).toEqual([5, 6, 10, 11]);
  expect([...batch.decoderInputs]).toEqual([5, 6, 20, 21, 0, 22]);
  expect([...batch.labelRows]).toEqual([0, 2, 1, 3, 5]);
  expect([...batch.labels]).toEqual([20, 0, 21, 22, 0]);
});

test('each example is in one group, whose sources share a length', () => {
  const ids = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ source: ids, target: ids }), { maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 20 }),
      (examples, tokens) => {
        const groups = groupExamples(examples, tokens, new Random(1));
        expect(groups.flat()).toHaveLength(examples.length);
        expect(new Set(groups.flat()).size).toBe(examples.length);
        for (const group of groups) expect(new Set(group.map(({ source }) => source.length)).size).toBe(1);
      },
    ),
  );
});
