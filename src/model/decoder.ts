import * as tf from '@tensorflow/tfjs-core';
import type { NetworkConfig } from '../pack/network-config.ts';
import { type DecoderState, Network } from './network.ts';
import type { Matrix, TfjsOps } from './tfjs-ops.ts';
import type { Weights } from './weights.ts';

/** A hypothesis to extend. `parent` is its row in the previous step. */
export interface Row {
  sentence: number;
  token: number;
  parent: number;
}

/** Advances each row by its token, and gives [rows, vocabulary] scores for the next. */
export type Step = (rows: readonly Row[]) => Float32Array;

/** Runs a network one step at a time. It owns the weights; `dispose` frees them. */
export class Decoder {
  private readonly network: Network<Matrix>;
  /** [embedding, vocabulary]. Transposed once, because a transposing product is ten times slower on WASM. */
  private readonly outputMatrix: Matrix;

  constructor(
    config: NetworkConfig,
    private readonly weights: Weights,
    ops: TfjsOps,
  ) {
    this.network = new Network(config, weights, ops);
    this.outputMatrix = tf.tidy(() => tf.transpose(this.network.outputLayer().table));
  }

  /** Encodes sources of one length, and lends `use` a way to decode them. No tensor outlives the call. */
  run<Result>(sources: readonly (readonly number[])[], use: (step: Step) => Result): Result {
    const { network } = this;
    const { ops } = network;
    const batch = sources.length;
    const ids = new Int32Array(batch * sources[0].length).map((_, i) => sources[i % batch][Math.floor(i / batch)]);
    const memories = tf.tidy(() => network.encode(ids, batch));
    let state: DecoderState<Matrix> | undefined;

    const step: Step = (rows) => {
      const column = (key: keyof Row): Int32Array => new Int32Array(rows.map((row) => row[key]));
      const [next, scores] = tf.tidy((): [DecoderState<Matrix>, Matrix] => {
        const parents = column('parent');
        const pick = (x: Matrix): Matrix => ops.lookup(x, parents);
        const inherited = state && {
          layers: state.layers.map(({ cell, hidden }) => ({ cell: pick(cell), hidden: pick(hidden) })),
          output: pick(state.output),
        };
        const next = network.step(column('token'), memories, inherited, column('sentence'));
        return [next, ops.dense(next.output, this.outputMatrix, network.outputLayer().bias)];
      });
      const values = scores.dataSync<'float32'>();
      tf.dispose([state, scores]);
      state = next;
      return values;
    };
    try {
      return use(step);
    } finally {
      tf.dispose([memories, state]);
    }
  }

  dispose(): void {
    tf.dispose([this.weights, this.outputMatrix]);
  }
}
