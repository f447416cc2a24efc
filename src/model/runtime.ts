import type * as tf from '@tensorflow/tfjs-core';
import type { Ops } from './ops.ts';

/** What decoding needs beyond the network's operations. */
export interface Runtime<T = unknown> extends Ops<T> {
  /** A weight, in the runtime's own form. Whoever made the tensor still frees it. */
  adopt(weight: tf.Tensor): T;
  /** The rows `ids` of a table as the columns of a matrix; of a vector, those elements. */
  columns(table: T, ids: Int32Array): T;
  /** Good only until the next operation. */
  read(x: T): Float32Array;
  /** Frees all that `work` makes, except what its result holds. */
  tidy<Result extends object>(work: () => Result): Result;
  /** Frees all that an earlier `tidy` spared. */
  dispose(result: object | undefined): void;
}
