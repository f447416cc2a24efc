import { expect, test } from 'vitest';
import type { Step } from './decoder.ts';
import { type Constraints, search } from './search.ts';

const [END, A, B, START] = [0, 1, 2, 3];

/** A is the likelier start, but only B leads on to a likely end. */
const NEXT: Record<string, number[]> = { '': [0, 0.55, 0.45], 1: [0.3, 0.36, 0.34], 2: [0.98, 0.01, 0.01] };

function stepper(): Step {
  let histories: string[] = [];
  return (rows) => {
    histories = rows.map(({ parent, token }) => (token === START ? '' : histories[parent] + token));
    return Float32Array.from(histories.flatMap((history) => (NEXT[history] ?? [0.5, 0.3, 0.2]).map(Math.log)));
  };
}

const free: Constraints = { start: START, end: END, maxLength: 5, penalty: () => 0 };

test('greedy search takes the likeliest token each time', () => {
  expect(search(stepper(), [free], 1)).toEqual([[A, A]]);
});

test('a beam finds the likelier whole', () => {
  expect(search(stepper(), [free], 2)).toEqual([[B]]);
});

test('each sentence of a batch obeys its own constraints', () => {
  const forbid = (banned: number): Constraints => ({
    ...free,
    penalty: (_, token) => (token === banned ? Infinity : 0),
  });
  expect(search(stepper(), [forbid(B), free, forbid(END)], 2)).toEqual([[A, A], [B], [A, A, A, A, A]]);
});
