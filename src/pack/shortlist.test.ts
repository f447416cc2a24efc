import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choicesFrom, packShortlist, union } from './shortlist.ts';

test('a union holds each token of the lists once, in order', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.integer({ min: 0, max: 0xffff }))), (lists) => {
      expect([...union(lists)]).toEqual([...new Set(lists.flat())].sort((a, b) => a - b));
    }),
  );
});

test("a source may use its own tokens, and those on its language's lists", () => {
  const choices = choicesFrom(packShortlist([[3], [], [1], [], [2], [], [], []]), 4);
  expect([...choices([0], 0)]).toEqual([0, 3]);
  expect([...choices([0, 2], 0)]).toEqual([0, 1, 2, 3]);
  expect([...choices([0], 1)]).toEqual([0, 2]);
});
