import { expect, test } from 'vitest';
import { learningRate, shareDone } from './schedule.ts';

const optimiser = { method: 'adam', rate: 2, warmUpSteps: 10, weightDecay: 0 } as const;

test('the rate warms up, holds, and falls to zero', () => {
  const at = (step: number): number => learningRate(optimiser, 0.5, step, step / 100);
  expect([5, 10, 50, 75, 100].map(at)).toEqual([1, 2, 2, 1, 0]);
  expect(learningRate(optimiser, 0, 99, 0.99)).toBe(2);
});

test('a run ends at whichever limit comes first', () => {
  expect(shareDone({ minutes: 10, steps: 100, decay: 0 }, 20, 300)).toBe(0.5);
  expect(shareDone({ steps: 100, decay: 0 }, 20, 300)).toBe(0.2);
});
