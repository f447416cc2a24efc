import * as tf from '@tensorflow/tfjs-core';

/** Sequences are time-major: row `step * batch + sentence`. */
export type Matrix = tf.Tensor2D;

export interface LstmWeights {
  /** [inputs, 4 * units], gates in the order input, candidate, forget, output. */
  input: Matrix;
  /** [units, 4 * units] */
  recurrent: Matrix;
  bias: tf.Tensor1D;
}

export type LstmState = {
  cell: Matrix;
  hidden: Matrix;
};

/** What one attention layer reads of the encoded sources: [batch * heads, steps, units / heads] each. */
export type Memory = {
  keys: tf.Tensor3D;
  values: tf.Tensor3D;
};

export const NORM_EPSILON = 1e-5;

/**
 * The operations that the network is written in, as plain tfjs ops that run on every backend.
 * A subclass may replace any of them with a faster one that gives the same numbers.
 */
export class Ops {
  /** The rows `ids` of a matrix. */
  lookup(table: Matrix, ids: Int32Array): Matrix {
    return tf.gather(table, tf.tensor1d(ids, 'int32'));
  }

  dense(x: Matrix, weights: Matrix, bias?: tf.Tensor1D, activation?: 'relu'): Matrix {
    return tf.fused.matMul({ a: x, b: weights, bias, activation }) as Matrix;
  }

  /** Scales each row to a root mean square of 1. */
  norm(x: Matrix): Matrix {
    return tf.mul(x, tf.rsqrt(tf.add(tf.mean(tf.square(x), 1, true), NORM_EPSILON)));
  }

  /** One LSTM step, from the input's share of the gates. No state means zeros. */
  lstmStep(inputGates: Matrix, recurrent: Matrix, state?: LstmState): LstmState {
    const gates: Matrix = state ? tf.add(inputGates, this.dense(state.hidden, recurrent)) : inputGates;
    const [input, candidate, forget, output] = tf.split<Matrix>(gates, 4, 1);
    const added: Matrix = tf.mul(tf.sigmoid(input), tf.tanh(candidate));
    const cell: Matrix = state ? tf.add(added, tf.mul(tf.sigmoid(forget), state.cell)) : added;
    return { cell, hidden: tf.mul(tf.sigmoid(output), tf.tanh(cell)) };
  }

  /** A whole sequence through an LSTM that starts from zeros: [steps * batch, inputs] to [.., units]. */
  lstm(x: Matrix, steps: number, weights: LstmWeights, backward = false): Matrix {
    const inputGates = tf.split<Matrix>(this.dense(x, weights.input, weights.bias), steps);
    const outputs: Matrix[] = new Array(steps);
    let state: LstmState | undefined;
    for (let i = 0; i < steps; i++) {
      const step = backward ? steps - 1 - i : i;
      state = this.lstmStep(inputGates[step], weights.recurrent, state);
      outputs[step] = state.hidden;
    }
    return tf.concat(outputs);
  }

  /** [steps * batch, width] to [batch * heads, steps, width / heads]. */
  splitHeads(x: Matrix, batch: number, heads: number): tf.Tensor3D {
    const [rows, width] = x.shape;
    return tf.transpose(tf.reshape<tf.Rank.R3>(x, [rows / batch, batch * heads, width / heads]), [1, 0, 2]);
  }

  /**
   * Scaled dot-product attention. `owners` names each query's sentence in the memory;
   * without it the queries are time-major over all its sentences.
   */
  attend(queries: Matrix, memory: Memory, heads: number, owners?: Int32Array): Matrix {
    const groups = owners && [...owners].flatMap((owner) => Array.from({ length: heads }, (_, i) => owner * heads + i));
    const [keys, values] = [memory.keys, memory.values].map((x) =>
      groups ? tf.gather(x, tf.tensor1d(groups, 'int32')) : x,
    );
    const [groupCount, , headWidth] = keys.shape;
    const scores = tf.matMul(this.splitHeads(queries, groupCount / heads, heads), keys, false, true);
    const context = tf.matMul(tf.softmax(tf.mul(scores, headWidth ** -0.5)), values);
    return tf.reshape(tf.transpose(context, [1, 0, 2]), queries.shape);
  }
}
