import type { NetworkConfig } from '../pack/network-config.ts';
import { type TableRole, tableName } from './layout.ts';
import type { LstmState, LstmWeights, Memory, Ops } from './ops.ts';

/** What the decoder carries from step to step, one row a hypothesis. */
export type DecoderState<T> = {
  layers: LstmState<T>[];
  /** [rows, embedding]: scored against the output table, and fed back under input feeding. */
  output: T;
};

/**
 * The attention LSTM encoder-decoder that the trainer and the runtime both run.
 * All sources of a batch have one length, so nothing is masked.
 */
export class Network<T> {
  constructor(
    readonly config: NetworkConfig,
    private readonly weights: Readonly<Record<string, T>>,
    readonly ops: Ops<T>,
  ) {}

  /** `ids` is [steps * batch]. Gives one memory for each attention layer. */
  encode(ids: Int32Array, batch: number): Memory<T>[] {
    const { ops, config } = this;
    const steps = ids.length / batch;
    const recur = (x: T, name: string): T => {
      const backward = config.bidirectional ? this.lstmWeights(`${name}/backward`) : undefined;
      return ops.lstm(x, steps, this.lstmWeights(`${name}/forward`), backward);
    };
    const memory = (keys: T, values: T): Memory<T> => ({
      keys: ops.splitHeads(keys, batch, config.heads),
      values: ops.splitHeads(values, batch, config.heads),
    });

    let x = this.embed('source', ids); // [steps * batch, embedding]
    for (let layer = 0; layer < config.encoderLayers; layer++) {
      const name = `encoder${layer}`;
      if (config.feedForward) {
        x = ops.add(x, this.dense(recur(ops.norm(x), name), `${name}/mix`));
        x = ops.add(x, this.reluLayer(ops.norm(x), name));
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
  step(
    ids: Int32Array,
    memories: readonly Memory<T>[],
    previous?: DecoderState<T>,
    owners?: Int32Array,
  ): DecoderState<T> {
    let x = this.embed('target', ids);
    if (this.config.inputFeeding) x = this.ops.joinColumns(x, previous?.output ?? this.ops.scale(x, 0));
    const layers: LstmState<T>[] = [];
    const output = this.decoder(x, memories, owners, (input, weights, layer) => {
      const gates = this.ops.dense(input, weights.input, weights.bias);
      layers[layer] = this.ops.lstmStep(gates, weights.recurrent, previous?.layers[layer]);
      return layers[layer].hidden;
    });
    return { layers, output };
  }

  /** Every step's output for known targets: `ids` [steps * batch] to [steps * batch, embedding]. */
  decode(ids: Int32Array, batch: number, memories: readonly Memory<T>[]): T {
    const steps = ids.length / batch;
    if (!this.config.inputFeeding) {
      return this.decoder(this.embed('target', ids), memories, undefined, (x, weights) =>
        this.ops.lstm(x, steps, weights),
      );
    }
    const outputs: T[] = [];
    let state: DecoderState<T> | undefined;
    for (let step = 0; step < steps; step++) {
      state = this.step(ids.slice(step * batch, (step + 1) * batch), memories, state);
      outputs.push(state.output);
    }
    return this.ops.joinRows(outputs);
  }

  /** A token's score is its row of `table` times the decoder's output, plus its bias. */
  outputLayer(): { table: T; bias: T } {
    return { table: this.get(tableName(this.config, 'output')), bias: this.get('output/bias') };
  }

  private decoder(
    embedded: T,
    memories: readonly Memory<T>[],
    owners: Int32Array | undefined,
    recur: (x: T, weights: LstmWeights<T>, layer: number) => T,
  ): T {
    const { ops, config } = this;
    const attend = (queries: T, memory: Memory<T>): T => ops.attend(queries, memory, config.heads, owners);

    let x = embedded;
    for (let layer = 0; layer < config.decoderLayers; layer++) {
      const name = `decoder${layer}`;
      const weights = this.lstmWeights(`${name}/lstm`);
      if (config.feedForward) {
        x = ops.add(x, recur(ops.norm(x), weights, layer));
        const context = attend(this.dense(ops.norm(x), `${name}/query`), memories[layer]);
        x = ops.add(x, this.dense(context, `${name}/mix`));
        x = ops.add(x, this.reluLayer(ops.norm(x), name));
      } else {
        x = recur(x, weights, layer); // [rows, units]
      }
    }
    if (config.feedForward) return ops.scale(ops.norm(x), this.get('output/gain'));
    return ops.tanh(this.dense(ops.joinColumns(attend(x, memories[0]), x), 'attention/combine'));
  }

  private embed(role: TableRole, ids: Int32Array): T {
    const rows = this.ops.lookup(this.get(tableName(this.config, role)), ids);
    return this.ops.scale(rows, Math.sqrt(this.config.embedding));
  }

  private reluLayer(x: T, name: string): T {
    const hidden = this.ops.dense(x, this.get(`${name}/expand`), this.get(`${name}/expand/bias`), 'relu');
    return this.dense(hidden, `${name}/contract`);
  }

  private dense(x: T, name: string): T {
    return this.ops.dense(x, this.get(name));
  }

  private lstmWeights(name: string): LstmWeights<T> {
    return { input: this.get(name), recurrent: this.get(`${name}/recurrent`), bias: this.get(`${name}/bias`) };
  }

  private get(name: string): T {
    return this.weights[name];
  }
}
