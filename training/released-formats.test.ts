/** The fixtures were written by the release that brought in each format. Add new ones; never rewrite these. */
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { readPack } from '../src/cli/pack-folder.ts';
import { packWeights, weightValues } from '../src/model/weights.ts';
import { packSpec } from '../src/pack/pack.ts';
import { openTranslator } from '../src/translator/open.ts';
import { scratch } from '../test-support/files.ts';
import { readCheckpoint } from './trainer/checkpoint.ts';

const file = scratch();
const pack = await readPack('test-support/fixtures/pack-1');

test('a pack of format 1 opens, and gives its known answer', async () => {
  const { translator } = await openTranslator(pack, ['wasm']);
  expect(translator.spec.dictionaries?.en.entries).toBe('cat\tn\tgato [m]');
});

test('a checkpoint of format 1 opens whole', async () => {
  const { model, moments, position, credits } = await readCheckpoint('test-support/fixtures/checkpoint-1');
  expect(position).toEqual({ step: 7, tokens: 700, seconds: 3, round: 1, batch: 2, bestBleu: 4.5 });
  expect(moments['first/output/gain'][0]).toBe(0.25);
  expect(credits).toEqual(pack.manifest.credits);
  const { weights, ...spec } = model;
  expect(spec).toEqual(packSpec(pack));
  for (const [name, values] of Object.entries(weightValues(packWeights(pack)))) {
    tf.test_util.expectArraysClose(weights[name], values, 0.01);
  }
});

test('a file that is not a checkpoint is named', async () => {
  await expect(readCheckpoint(file('notes.txt', 'hello'))).rejects.toThrow(/notes\.txt is not a checkpoint/);
});
