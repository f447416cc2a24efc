import * as tf from '@tensorflow/tfjs-core';
import { type LstmState, type LstmWeights, type Memory, NORM_EPSILON } from './ops.ts';
import type { Runtime } from './runtime.ts';
import { numbersOf, type Weight } from './weights.ts';

/** Also stands for a bias, and for a memory's [batch * heads, steps, width / heads]. */
export type Matrix = tf.Tensor2D;

/** Plain tfjs ops, which run on every backend. */
export class TfjsRuntime implements Runtime<Matrix> {
  adopt(weight: Weight): Matrix {
    return tf.tensor<tf.Rank>(numbersOf(weight), weight.shape) as Matrix;
  }

  columns(table: Matrix, ids: Int32Array): Matrix {
    const rows = this.lookup(table, ids);
    // The WASM backend records a gathered vector with four axes, and then refuses it as a bias. A sum is a new one.
    return table.rank === 1 ? tf.add(rows, 0) : tf.transpose(rows);
  }

  read(x: Matrix): Float32Array {
    return x.dataSync<'float32'>();
  }

  tidy<Result extends object>(work: () => Result): Result {
    return tf.tidy(work as () => tf.TensorContainer) as Result;
  }

  dispose(result: object | undefined): void {
    tf.dispose(result as tf.TensorContainer);
  }

  lookup(table: Matrix, ids: Int32Array): Matrix {
    return tf.gather(table, tf.tensor1d(ids, 'int32'));
  }

  dense(x: Matrix, weights: Matrix, bias?: Matrix, activation?: 'relu'): Matrix {
    return tf.fused.matMul({ a: x, b: weights, bias, activation }) as Matrix;
  }

  norm(x: Matrix): Matrix {
    return tf.mul(x, tf.rsqrt(tf.add(tf.mean(tf.square(x), 1, true), NORM_EPSILON)));
  }

  add(stream: Matrix, change: Matrix): Matrix {
    return tf.add(stream, change);
  }

  scale(x: Matrix, factor: Matrix | number): Matrix {
    return tf.mul(x, factor);
  }

  tanh(x: Matrix): Matrix {
    return tf.tanh(x);
  }

  joinColumns(left: Matrix, right: Matrix): Matrix {
    return tf.concat([left, right], 1);
  }

  joinRows(parts: Matrix[]): Matrix {
    return tf.concat(parts);
  }

  lstmStep(inputGates: Matrix, recurrent: Matrix, state?: LstmState<Matrix>): LstmState<Matrix> {
    const gates: Matrix = state ? tf.add(inputGates, this.dense(state.hidden, recurrent)) : inputGates;
    const [input, candidate, forget, output] = tf.split<Matrix>(gates, 4, 1);
    const added: Matrix = tf.mul(tf.sigmoid(input), tf.tanh(candidate));
    const cell: Matrix = state ? tf.add(added, tf.mul(tf.sigmoid(forget), state.cell)) : added;
    return { cell, hidden: tf.mul(tf.sigmoid(output), tf.tanh(cell)) };
  }

  lstm(x: Matrix, steps: number, forward: LstmWeights<Matrix>, backward?: LstmWeights<Matrix>): Matrix {
    const outputs = this.oneWay(x, steps, forward, false);
    return backward ? this.joinColumns(outputs, this.oneWay(x, steps, backward, true)) : outputs;
  }

  splitHeads(x: Matrix, batch: number, heads: number): Matrix {
    const [rows, width] = x.shape;
    return tf.transpose(tf.reshape<tf.Rank>(x, [rows / batch, batch * heads, width / heads]), [1, 0, 2]) as Matrix;
  }

  attend(queries: Matrix, memory: Memory<Matrix>, heads: number, owners?: Int32Array): Matrix {
    const groups = owners && [...owners].flatMap((owner) => Array.from({ length: heads }, (_, i) => owner * heads + i));
    const [keys, values] = [memory.keys, memory.values].map((x) =>
      groups ? tf.gather(x, tf.tensor1d(groups, 'int32')) : x,
    );
    const [groupCount, , headWidth] = keys.shape as number[];
    const scores = tf.matMul(this.splitHeads(queries, groupCount / heads, heads), keys, false, true);
    const context = tf.matMul(tf.softmax(tf.mul(scores, headWidth ** -0.5)), values);
    return tf.reshape(tf.transpose(context, [1, 0, 2]), queries.shape);
  }

  protected oneWay(x: Matrix, steps: number, weights: LstmWeights<Matrix>, backward: boolean): Matrix {
    const inputGates = tf.split<Matrix>(this.dense(x, weights.input, weights.bias), steps);
    const outputs: Matrix[] = new Array(steps);
    let state: LstmState<Matrix> | undefined;
    for (let i = 0; i < steps; i++) {
      const step = backward ? steps - 1 - i : i;
      state = this.lstmStep(inputGates[step], weights.recurrent, state);
      outputs[step] = state.hidden;
    }
    return tf.concat(outputs);
  }
}
