import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startBackend } from '../../src/model/backends.ts';
import { quantise } from './quantise.ts';

await startBackend('wasm');

test('tfjs reads a matrix back to within half a step, from one byte a weight', () => {
  fc.assert(
    fc.property(fc.float32Array({ min: -4, max: 4, noNaN: true, minLength: 1 }), (values) => {
      const { entry, bytes } = quantise('w', [1, values.length], values);
      expect(bytes).toHaveLength(values.length);
      const halfStep = (Math.max(...values) - Math.min(...values)) / 254 / 2;
      tf.test_util.expectArraysClose(
        tf.io.decodeWeights(bytes.buffer as ArrayBuffer, [entry]).w.dataSync(),
        values,
        halfStep + 1e-6,
      );
    }),
  );
});

test('a weight that is not a number is refused', () => {
  expect(() => quantise('w', [1, 1], Float32Array.of(Number.NaN))).toThrow('not finite');
});
