import * as tf from '@tensorflow/tfjs-core';
import type { NetworkConfig } from '../pack/network-config.ts';
import { type TableRole, tableName } from './layout.ts';
import type { LstmState, LstmWeights, Matrix, Memory, Ops } from './ops.ts';

/** What the decoder carries from step to step, one row a hypothesis. */
export type DecoderState = {
  layers: LstmState[];
  /** [rows, embedding]: scored against the output table, and fed back under input feeding. */
  output: Matrix;
};

/**
 * The attention LSTM encoder-decoder that the trainer and the runtime both run.
 * All sources of a batch have one length, so nothing is masked. The caller frees tensors (`tf.tidy`).
 */
export class Network {
  constructor(
    readonly config: NetworkConfig,
    private readonly weights: Readonly<Record<string, tf.Tensor>>,
    readonly ops: Ops,
  ) {}

  /** `ids` is [steps * batch]. Gives one memory for each attention layer. */
  encode(ids: Int32Array, batch: number): Memory[] {
    const { ops, config } = this;
    const steps = ids.length / batch;
    const recur = (x: Matrix, name: string): Matrix => {
      const forward = ops.lstm(x, steps, this.lstmWeights(`${name}/forward`));
      if (!config.bidirectional) return forward;
      return tf.concat([forward, ops.lstm(x, steps, this.lstmWeights(`${name}/backward`), true)], 1);
    };
    const memory = (keys: Matrix, values: Matrix): Memory => ({
      keys: ops.splitHeads(keys, batch, config.heads),
      values: ops.splitHeads(values, batch, config.heads),
    });

    let x = this.embed('source', ids); // [steps * batch, embedding]
    for (let layer = 0; layer < config.encoderLayers; layer++) {
      const name = `encoder${layer}`;
      if (config.feedForward) {
        x = tf.add(x, this.dense(recur(ops.norm(x), name), `${name}/mix`));
        x = tf.add(x, this.reluLayer(ops.norm(x), name));
      } else {
        x = recur(x, name); // [steps * batch, units]
      }
    }
    if (!config.feedForward) return [memory(this.dense(x, 'attention/key'), x)];
    const encoded = ops.norm(x);
    return Array.from({ length: config.decoderLayers }, (_, layer) =>
      memory(this.dense(encoded, `decoder${layer}/key`), this.dense(encoded, `decoder${layer}/value`)),
    );
  }

  /** One decoder step. `ids` holds each row's last token, and `owners` its sentence (see `Ops.attend`). */
  step(ids: Int32Array, memories: readonly Memory[], previous?: DecoderState, owners?: Int32Array): DecoderState {
    let x = this.embed('target', ids);
    if (this.config.inputFeeding) x = tf.concat([x, previous?.output ?? tf.zerosLike(x)], 1);
    const layers: LstmState[] = [];
    const output = this.decoder(x, memories, owners, (input, weights, layer) => {
      const gates = this.ops.dense(input, weights.input, weights.bias);
      layers[layer] = this.ops.lstmStep(gates, weights.recurrent, previous?.layers[layer]);
      return layers[layer].hidden;
    });
    return { layers, output };
  }

  /** Every step's output for known targets: `ids` [steps * batch] to [steps * batch, embedding]. */
  decode(ids: Int32Array, batch: number, memories: readonly Memory[]): Matrix {
    const steps = ids.length / batch;
    if (!this.config.inputFeeding) {
      return this.decoder(this.embed('target', ids), memories, undefined, (x, weights) =>
        this.ops.lstm(x, steps, weights),
      );
    }
    const outputs: Matrix[] = [];
    let state: DecoderState | undefined;
    for (let step = 0; step < steps; step++) {
      state = this.step(ids.slice(step * batch, (step + 1) * batch), memories, state);
      outputs.push(state.output);
    }
    return tf.concat(outputs);
  }

  /** A token's score is its row of `table` times the decoder's output, plus its bias. */
  outputLayer(): { table: Matrix; bias: tf.Tensor1D } {
    return { table: this.get(tableName(this.config, 'output')), bias: this.get('output/bias') };
  }

  private decoder(
    embedded: Matrix,
    memories: readonly Memory[],
    owners: Int32Array | undefined,
    recur: (x: Matrix, weights: LstmWeights, layer: number) => Matrix,
  ): Matrix {
    const { ops, config } = this;
    const attend = (queries: Matrix, memory: Memory): Matrix => ops.attend(queries, memory, config.heads, owners);

    let x = embedded;
    for (let layer = 0; layer < config.decoderLayers; layer++) {
      const name = `decoder${layer}`;
      const weights = this.lstmWeights(`${name}/lstm`);
      if (config.feedForward) {
        x = tf.add(x, recur(ops.norm(x), weights, layer));
        const context = attend(this.dense(ops.norm(x), `${name}/query`), memories[layer]);
        x = tf.add(x, this.dense(context, `${name}/mix`));
        x = tf.add(x, this.reluLayer(ops.norm(x), name));
      } else {
        x = recur(x, weights, layer); // [rows, units]
      }
    }
    if (config.feedForward) return tf.mul(ops.norm(x), this.get('output/gain'));
    return tf.tanh(this.dense(tf.concat([attend(x, memories[0]), x], 1), 'attention/combine'));
  }

  private embed(role: TableRole, ids: Int32Array): Matrix {
    const rows = this.ops.lookup(this.get(tableName(this.config, role)), ids);
    return tf.mul(rows, Math.sqrt(this.config.embedding));
  }

  private reluLayer(x: Matrix, name: string): Matrix {
    const hidden = this.ops.dense(x, this.get(`${name}/expand`), this.get(`${name}/expand/bias`), 'relu');
    return this.dense(hidden, `${name}/contract`);
  }

  private dense(x: Matrix, name: string): Matrix {
    return this.ops.dense(x, this.get(name));
  }

  private lstmWeights(name: string): LstmWeights {
    return { input: this.get(name), recurrent: this.get(`${name}/recurrent`), bias: this.get(`${name}/bias`) };
  }

  private get<T extends tf.Tensor>(name: string): T {
    return this.weights[name] as T;
  }
}
