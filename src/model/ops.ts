export interface LstmWeights<T> {
  /** [inputs, 4 * units], gates in the order input, candidate, forget, output. */
  input: T;
  /** [units, 4 * units] */
  recurrent: T;
  bias: T;
}

export type LstmState<T> = {
  cell: T;
  hidden: T;
};

/** What one attention layer reads of the encoded sources, each as `splitHeads` gives it. */
export type Memory<T> = {
  keys: T;
  values: T;
};

export const NORM_EPSILON = 1e-5;

/**
 * The operations that the network is written in, on some kind of tensor `T`.
 * Sequences are matrices, time-major: row `step * batch + sentence`.
 */
export interface Ops<T> {
  /** The rows `ids` of a matrix. */
  lookup(table: T, ids: Int32Array): T;
  dense(x: T, weights: T, bias?: T, activation?: 'relu'): T;
  /** Scales each row to a root mean square of 1. */
  norm(x: T): T;
  /** Adds a block's output to the residual stream. */
  add(stream: T, change: T): T;
  /** Multiplies by a number, or each row by a vector. */
  scale(x: T, factor: T | number): T;
  tanh(x: T): T;
  /** Side by side. */
  joinColumns(left: T, right: T): T;
  /** One below the other. */
  joinRows(parts: T[]): T;
  /** One LSTM step, from the input's share of the gates. No state means zeros. */
  lstmStep(inputGates: T, recurrent: T, state?: LstmState<T>): LstmState<T>;
  /**
   * A whole sequence through an LSTM that starts from zeros: [steps * batch, inputs] to [.., units].
   * With `backward`, a second one reads from the end, and its outputs stand beside the first's.
   */
  lstm(x: T, steps: number, forward: LstmWeights<T>, backward?: LstmWeights<T>): T;
  /** [steps * batch, width] in the form that `attend` reads. */
  splitHeads(x: T, batch: number, heads: number): T;
  /**
   * Scaled dot-product attention. `owners` names each query's sentence in the memory;
   * without it the queries are time-major over all its sentences.
   */
  attend(queries: T, memory: Memory<T>, heads: number, owners?: Int32Array): T;
}
