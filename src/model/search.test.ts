import { expect, test } from 'vitest';
import type { Step } from './decoder.ts';
import { search, type Task } from './search.ts';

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

function find(tasks: Task[], beam: number) {
  return search({ run: (_, __, use) => use(stepper()) }, tasks, beam);
}

const best = (tasks: Task[], beam: number) =>
  find(tasks, beam).map(([{ tokens }]) => tokens.filter((token) => token !== END));

const free: Task = { source: [START], choices: Int32Array.of(END, A, B), end: END, maxLength: 5, penalty: () => 0 };

test('greedy search takes the likeliest token each time', () => {
  expect(best([free], 1)).toEqual([[A, A]]);
});

test('a beam finds the likelier whole', () => {
  expect(best([free], 2)).toEqual([[B]]);
});

test('each sentence of a batch obeys its own constraints', () => {
  const forbid = (banned: number): Task => ({
    ...free,
    penalty: (_, token) => (token === banned ? Infinity : 0),
  });
  expect(best([forbid(B), free, forbid(END)], 2)).toEqual([[A, A], [B], [A, A, A, A, A]]);
});

test('it gives the runners-up too, and the probability of each token', () => {
  const [[first, second]] = find([free], 2);
  expect(first.scores.map(Math.exp)).toEqual([expect.closeTo(0.45), expect.closeTo(0.98)]);
  expect(second.tokens[0]).toBe(A);
});

test("a sentence keeps to its own choices, whatever its neighbours' are", () => {
  expect(best([{ ...free, choices: Int32Array.of(END, B) }, free], 1)).toEqual([[B], [A, A]]);
});

test('when every likely token is forbidden, an unlikely one is taken', () => {
  const task = { ...free, maxLength: 1, penalty: (_, token) => (token === B ? 0 : Infinity) };
  const [[{ tokens }]] = search({ run: (_, __, use) => use(() => Float32Array.of(50, 0, -50)) }, [task], 4);
  expect(tokens).toEqual([B]);
});
