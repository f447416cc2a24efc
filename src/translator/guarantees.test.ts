/** What holds by construction, shown on a network that has learned nothing. */
import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { untrainedModel } from '../../test-support/models.ts';
import { translatorFor } from '../../training/evaluate/evaluate.ts';
import { startBackend } from '../model/backends.ts';
import { Tokeniser } from '../text/tokeniser.ts';
import { constraintsFor } from './constraints.ts';

const model = untrainedModel();
const translator = translatorFor(model, await startBackend('wasm'));
const options = { from: 'en', to: 'es', beam: 2, formality: 'formal' } as const;

test('every number, code, link and emoji comes out exactly once, however long the sentence', async () => {
  const values = ['48.75 €', '19:05', 'ZQ9917', 'https://x.org/p', 'me@x.org', '🦙', '250 mg', '1,000,003'];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(values), fc.integer({ min: 1, max: 3 }), async (chosen, beam) => {
      const [output] = await translator.translate([`Pay ${chosen.join(' and then ')} now.`], { ...options, beam });
      for (const value of values) expect(output.split(value).length - 1).toBe(chosen.includes(value) ? 1 : 0);
    }),
    { numRuns: 15 },
  );
});

test('more numbers than there are slots all come out, and no other digit', async () => {
  const numbers = Array.from({ length: 40 }, (_, i) => String(7100 + i));
  const [output] = await translator.translate([`Rooms ${numbers.join(', ')}`], options);
  expect(output.match(/\d+/g)?.sort()).toEqual(numbers);
});

test('text without words is copied', async () => {
  const lines = ['', '?!', '14', '12:30 - 13:00', '🙂'];
  expect(await translator.translate([...lines, '  '], options)).toEqual([...lines, '']);
});

test('a translation cannot loop, unless its source does', () => {
  const tokeniser = new Tokeniser(model);
  const [a, b, c] = [150, 151, 152];
  const plain = constraintsFor([5, a, b, c], tokeniser);
  expect(plain.penalty([a], a)).toBe(0);
  expect(plain.penalty([a, a], a)).toBe(Infinity);
  expect(plain.penalty([a, b, a, b, a], b)).toBe(Infinity);
  expect(constraintsFor([5, c, c, c], tokeniser).penalty([a, a], a)).toBe(0);
  expect(plain.penalty([], tokeniser.end)).toBe(Infinity);
});

test('a line is translated the same alone and in a batch, and no tensor leaks', async () => {
  const lines = ['one cat', 'two dog', 'a longer line'];
  const together = await translatorFor(model, await startBackend('wasm')).translate(lines, options);
  const before = tf.memory().numTensors;
  for (const [i, line] of lines.entries()) expect(await translator.translate([line], options)).toEqual([together[i]]);
  expect(tf.memory().numTensors).toBe(before);
});

test('a direction that the pack lacks is refused', async () => {
  await expect(translator.translate(['x'], { ...options, to: 'fr' })).rejects.toThrow(
    'between en and es, not from en to fr',
  );
});
