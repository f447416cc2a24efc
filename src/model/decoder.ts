import type { NetworkConfig } from '../pack/network-config.ts';
import { type DecoderState, Network } from './network.ts';
import type { Runtime } from './runtime.ts';
import { mapWeights, type Weights } from './weights.ts';

/** A hypothesis to extend. `parent` is its row in the previous step. */
export interface Row {
  sentence: number;
  token: number;
  parent: number;
}

/** Advances each row by its token, and gives [rows, outputs] scores for the next. They last until the next step. */
export type Step = (rows: readonly Row[]) => Float32Array;

/** Runs a network one step at a time. `dispose` frees what the runtime holds for it. */
export class Decoder<T = unknown> {
  private readonly adopted: Record<string, T>;
  private readonly network: Network<T>;
  /** The output layer for the whole vocabulary, kept once it has been needed. */
  private whole?: [matrix: T, bias: T];

  constructor(
    readonly config: NetworkConfig,
    weights: Weights,
    private readonly runtime: Runtime<T>,
  ) {
    this.adopted = mapWeights(weights, (weight) => runtime.adopt(weight));
    this.network = new Network<T>(config, this.adopted, runtime);
  }

  /**
   * Encodes sources of one length, and lends `use` a way to decode them. No tensor outlives the call.
   * Only the tokens `outputs`, in rising order, are scored: the whole vocabulary would cost more than the network.
   */
  run<Result>(sources: readonly (readonly number[])[], outputs: Int32Array, use: (step: Step) => Result): Result {
    const { network, runtime } = this;
    const batch = sources.length;
    const ids = new Int32Array(batch * sources[0].length).map((_, i) => sources[i % batch][Math.floor(i / batch)]);
    const memories = runtime.tidy(() => network.encode(ids, batch));
    const everything = outputs.length === network.config.vocabulary;
    const outputLayer = (everything && this.whole) || this.outputLayer(outputs);
    if (everything) this.whole = outputLayer;
    let last: { state: DecoderState<T>; scores: T } | undefined;

    const step: Step = (rows) => {
      const column = (key: keyof Row): Int32Array => new Int32Array(rows.map((row) => row[key]));
      const previous = last?.state;
      const next = runtime.tidy(() => {
        const parents = column('parent');
        const pick = (x: T): T => runtime.lookup(x, parents);
        const inherited = previous && {
          layers: previous.layers.map(({ cell, hidden }) => ({ cell: pick(cell), hidden: pick(hidden) })),
          output: pick(previous.output),
        };
        const state = network.step(column('token'), memories, inherited, column('sentence'));
        return { state, scores: runtime.dense(state.output, ...outputLayer) };
      });
      runtime.dispose(last);
      last = next;
      return runtime.read(next.scores);
    };
    try {
      return use(step);
    } finally {
      runtime.dispose([memories, last, everything ? undefined : outputLayer]);
    }
  }

  dispose(): void {
    this.runtime.dispose([this.whole, this.adopted]);
  }

  /** Transposed here, because a transposing product is ten times slower on WASM. */
  private outputLayer(outputs: Int32Array): [matrix: T, bias: T] {
    const { table, bias } = this.network.outputLayer();
    return this.runtime.tidy(() => [this.runtime.columns(table, outputs), this.runtime.columns(bias, outputs)]);
  }
}
