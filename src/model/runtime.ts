import type { Ops } from './ops.ts';
import type { Weight } from './weights.ts';

/** What decoding needs beyond the network's operations. */
export interface Runtime<T = unknown> extends Ops<T> {
  /** A weight, in the runtime's own form. `dispose` frees it. */
  adopt(weight: Weight): T;
  /** The rows `ids` of a table as the columns of a matrix; of a vector, those elements. */
  columns(table: T, ids: Int32Array): T;
  /** Good only until the next operation. */
  read(x: T): Float32Array;
  /** Frees all that `work` makes, except what its result holds. */
  tidy<Result extends object>(work: () => Result): Result;
  /** Frees all that an earlier `tidy` spared. */
  dispose(result: object | undefined): void;
}
