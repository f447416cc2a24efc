import { expect, test } from 'vitest';
import { untrainedModel } from '../../test-support/models.ts';
import { prune, prunedShare } from './prune.ts';
import { quantise } from './quantise.ts';

const { network, weights } = untrainedModel();

test('pruning zeroes the smallest share of each matrix, and they stay zero at any number of bits', () => {
  const pruned = prune(network, weights, 0.4);
  const [before, after] = [weights['table/shared'], pruned['table/shared']];
  expect(after.filter((value) => value === 0).length / after.length).toBeCloseTo(0.4, 2);
  const [kept, lost] = [true, false].map((keep) => before.filter((_, i) => (after[i] !== 0) === keep).map(Math.abs));
  expect(Math.max(...lost)).toBeLessThan(Math.min(...kept));
  expect(pruned['output/gain']).toEqual(weights['output/gain']);
  for (const bits of [4, 6, 8]) {
    const { bytes, entry } = quantise('table', [after.length, 1], after, bits);
    expect(Math.max(...bytes)).toBeLessThan(2 ** bits);
    expect(bytes[after.indexOf(0)] * entry.quantization.scale + entry.quantization.min).toBeCloseTo(0, 9);
  }
});

test('training prunes gradually, and fully from its middle on', () => {
  expect([0, 0.25, 0.5, 1].map((done) => prunedShare(0.8, done))).toEqual([0, expect.closeTo(0.7), 0.8, 0.8]);
});
