import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { Network } from '../../src/model/network.ts';
import { type Matrix, TfjsRuntime } from '../../src/model/tfjs-runtime.ts';
import { TINY_NETWORKS, tensorsOf, untrainedModel } from '../../test-support/models.ts';
import { NativeOps } from './ops.ts';
import { Products } from './products.ts';

type Inputs = Matrix[];

const ids = Int32Array.of(2, 0, 2, 4, 1, 3);
const lstm =
  (backward: boolean) =>
  (ops: TfjsRuntime, [x, input, recurrent, bias]: Inputs) =>
    ops.lstm(x, 3, { input, recurrent, bias }, backward ? { input, recurrent, bias } : undefined);
const LSTM_SHAPES = [[6, 5], [5, 16], [4, 16], [16]];

function crossEntropy(ops: TfjsRuntime, [x, table, bias]: Inputs): tf.Tensor {
  if (ops instanceof NativeOps) return ops.crossEntropy(x, table, bias, ids);
  const logits = tf.add(tf.matMul(x, table, false, true), bias);
  return tf.neg(tf.sum(tf.mul(tf.logSoftmax(logits), tf.oneHot(ids, 7))));
}

/** The value, and each input's gradient under an uneven weighting of the outputs. */
function differentiate(run: (inputs: Inputs) => tf.Tensor, inputs: tf.Tensor[]): tf.Tensor[] {
  const weighting = tf.randomNormal(run(inputs as Inputs).shape, 1, 1, 'float32', 99);
  const { value, grads } = tf.valueAndGrads((...xs) => run(xs as Inputs))(inputs, weighting);
  return [value, ...grads];
}

function expectSame(actual: tf.Tensor[], expected: tf.Tensor[], tolerance: number): void {
  expect(actual.map(({ shape }) => shape)).toEqual(expected.map(({ shape }) => shape));
  expected.forEach((tensor, i) => {
    const size = tf.norm(tensor).dataSync()[0];
    expect(size).toBeGreaterThan(0);
    expect(tf.norm(tf.sub(actual[i], tensor)).dataSync()[0] / size).toBeLessThan(tolerance);
  });
}

describe.each([
  ['float32', 1e-4],
  ['bfloat16', 0.03],
] as const)('in %s, value and gradients equal those of plain ops', (precision, tolerance) => {
  test.each<[string, number[][], (ops: TfjsRuntime, inputs: Inputs) => tf.Tensor]>([
    ['lookup', [[5, 3]], (ops, [table]) => ops.lookup(table, ids)],
    [
      'dense',
      [
        [6, 5],
        [5, 4],
      ],
      (ops, [x, weights]) => ops.dense(x, weights),
    ],
    [
      'dense with bias and ReLU',
      [[6, 5], [5, 4], [4]],
      (ops, [x, weights, bias]) => ops.dense(x, weights, bias, 'relu'),
    ],
    ['norm', [[6, 5]], (ops, [x]) => ops.norm(x)],
    ['forward LSTM', LSTM_SHAPES, lstm(false)],
    ['bidirectional LSTM', LSTM_SHAPES, lstm(true)],
    ['cross-entropy', [[6, 5], [7, 5], [7]], crossEntropy],
  ])('%s', (_, shapes, run) => {
    const inputs = shapes.map((shape, seed) => tf.randomNormal(shape, 0, 0.7, 'float32', seed + 1));
    const [native, plain] = [new NativeOps(new Products(precision)), new TfjsRuntime()].map((ops) =>
      differentiate((xs) => run(ops, xs), inputs),
    );
    expectSame(native, plain, tolerance);
  });
});

test.each(TINY_NETWORKS)('the whole network has the same gradients on both: %s', (_, config) => {
  const { 'output/bias': bias, 'table/output': table, ...weights } = tensorsOf(untrainedModel(config));
  const [native, plain] = [new NativeOps(new Products('float32')), new TfjsRuntime()].map((ops) =>
    differentiate((xs) => {
      const network = new Network(
        config,
        Object.fromEntries(Object.keys(weights).map((name, i) => [name, xs[i]])),
        ops,
      );
      return network.decode(ids, 2, network.encode(ids.toReversed(), 2));
    }, Object.values(weights)),
  );
  expectSame(native, plain, 1e-3);
});
