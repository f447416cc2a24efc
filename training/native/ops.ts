import * as tf from '@tensorflow/tfjs-core';
import { type LstmWeights, NORM_EPSILON } from '../../src/model/ops.ts';
import { type Matrix, TfjsRuntime } from '../../src/model/tfjs-runtime.ts';
import { differentiable } from './differentiable.ts';
import { nativeLstm } from './lstm.ts';
import type { Products } from './products.ts';
import { runOp } from './tensorflow.ts';

/** The network's operations on TensorFlow's own kernels, with gradients written out. */
export class NativeOps extends TfjsRuntime {
  constructor(readonly products: Products) {
    super();
  }

  override lookup(table: Matrix, ids: Int32Array): Matrix {
    return differentiable(
      [table],
      () => [super.lookup(table, ids), []],
      (gradient) =>
        runOp('UnsortedSegmentSum', [gradient, tf.tensor1d(ids, 'int32'), tf.scalar(table.shape[0], 'int32')]),
    );
  }

  override dense(x: Matrix, weights: Matrix, bias?: Matrix, activation?: 'relu'): Matrix {
    const { products } = this;
    return differentiable(
      bias ? [x, weights, bias] : [x, weights],
      () => {
        const [narrowX, narrowWeights] = [products.narrow(x), products.narrow(weights)];
        let y = products.multiply(narrowX, narrowWeights);
        if (bias) [y] = runOp('BiasAdd', [y, bias]);
        if (activation) y = tf.relu(y);
        return [y, [narrowX, narrowWeights, y]];
      },
      (gradient, [narrowX, narrowWeights, y]) => {
        const linear = activation ? runOp('ReluGrad', [gradient, y])[0] : gradient;
        const narrow = products.narrow(linear);
        return [
          products.multiply(narrow, narrowWeights, 'right'),
          products.multiply(narrowX, narrow, 'left'),
          ...(bias ? [tf.sum(linear, 0)] : []),
        ];
      },
    );
  }

  override norm(x: Matrix): Matrix {
    return differentiable(
      [x],
      () => {
        const scale = tf.rsqrt(tf.add(tf.mean(tf.square(x), 1, true), NORM_EPSILON));
        const y: Matrix = tf.mul(x, scale);
        return [y, [y, scale]];
      },
      (gradient, [y, scale]) => [tf.mul(tf.sub(gradient, tf.mul(y, tf.mean(tf.mul(gradient, y), 1, true))), scale)],
    );
  }

  protected override oneWay(x: Matrix, steps: number, weights: LstmWeights<Matrix>, backward: boolean): Matrix {
    return nativeLstm(this.products, x, steps, weights, backward);
  }

  /** The summed cross-entropy of `labels` under softmax(x · tableᵀ + bias). */
  crossEntropy(x: Matrix, table: Matrix, bias: Matrix, labels: Int32Array): tf.Scalar {
    const { products } = this;
    return differentiable(
      [x, table, bias],
      () => {
        const [narrowX, narrowTable] = [products.narrow(x), products.narrow(table)];
        const [logits] = runOp('BiasAdd', [products.multiply(narrowX, narrowTable, 'right'), bias]);
        // Softmax runs on oneDNN, three times as fast as SparseSoftmaxCrossEntropyWithLogits.
        const probabilities = tf.softmax(logits);
        const places = tf.stack([tf.range(0, labels.length, 1, 'int32'), tf.tensor1d(labels, 'int32')], 1);
        const [right] = runOp('GatherNd', [probabilities, places]);
        const [errors] = runOp('TensorScatterSub', [probabilities, places, tf.onesLike(right)]);
        const loss: tf.Scalar = tf.neg(tf.sum(tf.log(tf.add(right, 1e-30))));
        return [loss, [narrowX, narrowTable, products.narrow(errors), runOp('BiasAddGrad', [errors])[0]]];
      },
      (gradient, [narrowX, narrowTable, errors, biasErrors]) =>
        [products.multiply(errors, narrowTable), products.multiply(errors, narrowX, 'left'), biasErrors].map((part) =>
          tf.mul(part, gradient),
        ),
    );
  }
}
