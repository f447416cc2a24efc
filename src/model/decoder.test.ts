import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { TINY_NETWORKS, tensorsOf, untrainedModel } from '../../test-support/models.ts';
import { startBackend } from './backends.ts';
import { Decoder } from './decoder.ts';
import { answerFor, checkKnownAnswer } from './known-answer.ts';
import { Network } from './network.ts';
import { TfjsRuntime } from './tfjs-runtime.ts';
import { WasmRuntime } from './wasm-runtime.ts';
import { modelWeights } from './weights.ts';

beforeAll(() => startBackend('wasm'));

describe.each(TINY_NETWORKS)('%s', (_, config) => {
  const model = untrainedModel(config);
  const some = Int32Array.of(0, 7, 90, 91, 200);
  const all = new Int32Array(config.vocabulary).map((_, token) => token);

  test.each([TfjsRuntime, WasmRuntime])("stepping a reordered beam gives the trainer's scores (%#)", (Kind) => {
    const whole = tf.tidy(() => {
      const network = new Network(config, tensorsOf(model), new TfjsRuntime());
      const outputs = network.decode(Int32Array.of(5, 90, 70), 1, network.encode(Int32Array.of(5, 80, 81), 1));
      const { table, bias } = network.outputLayer();
      return tf.add(tf.matMul(outputs, table, false, true), bias).arraySync() as number[][];
    });
    const decoder = new Decoder(config, modelWeights(model), new Kind());
    const row = (sentence: number, token: number, parent: number) => ({ sentence, token, parent });
    const stepped = decoder.run(
      [
        [6, 60, 61],
        [5, 80, 81],
      ],
      some,
      (step) => {
        step([row(0, 6, 0), row(1, 5, 0)]);
        step([row(1, 91, 1), row(0, 92, 0), row(1, 90, 1)]);
        return step([row(1, 70, 2)]).slice();
      },
    );
    tf.test_util.expectArraysClose(
      stepped,
      Array.from(some, (token) => whole[2][token]),
      1e-4,
    );
    decoder.dispose();
  });

  test.each([TfjsRuntime, WasmRuntime])('nothing is left behind, even by a search that fails (%#)', (Kind) => {
    const before = tf.memory().numTensors;
    const runtime = new Kind();
    const decoder = new Decoder<unknown>(config, modelWeights(model), runtime);
    for (const outputs of [all, some, all]) {
      expect(() =>
        decoder.run([[5, 80]], outputs, (step) => {
          for (const token of [5, 80]) step([{ sentence: 0, token, parent: 0 }]);
          throw new Error('stop');
        }),
      ).toThrow('stop');
    }
    decoder.dispose();
    expect(tf.memory().numTensors).toBe(before);
    if (runtime instanceof WasmRuntime) expect(runtime.heap.count).toBe(0);
  });

  test('other numbers fail the known-answer check', () => {
    const [right, wrong] = [1, 2].map(
      (seed) => new Decoder(config, modelWeights(untrainedModel(config, seed)), new WasmRuntime()),
    );
    const known = answerFor(right, [5, 80, 81]);
    expect(() => checkKnownAnswer(right, known)).not.toThrow();
    expect(() => checkKnownAnswer(wrong, known)).toThrow('known answer');
  });
});
