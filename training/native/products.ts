import { existsSync, readFileSync } from 'node:fs';
import type * as tf from '@tensorflow/tfjs-core';
import type { Matrix } from '../../src/model/tfjs-runtime.ts';
import { cast, runOp } from './tensorflow.ts';

export type Precision = 'float32' | 'bfloat16';

/** A matrix in the working precision. It may be bfloat16, which only `runOp` understands. */
export type Operand = Matrix & { readonly operand: true };

/** bfloat16 doubles the speed of products where the processor has it, and is far slower elsewhere. */
export function fastestPrecision(): Precision {
  const processor = existsSync('/proc/cpuinfo') ? readFileSync('/proc/cpuinfo', 'utf8') : '';
  return /\b(?:avx512|amx)_bf16\b/.test(processor) ? 'bfloat16' : 'float32';
}

/** Matrix products in one precision. */
export class Products {
  constructor(readonly precision: Precision) {}

  narrow(x: tf.Tensor): Operand {
    return (this.precision === 'float32' ? x : cast(x, this.precision)) as Operand;
  }

  widen(x: Operand): Matrix {
    return this.precision === 'float32' ? x : cast<Matrix>(x, 'float32');
  }

  /** The product, still in the working precision. */
  chain(a: Operand, b: Operand, transposed?: 'left' | 'right'): Operand {
    const flags = { transpose_a: transposed === 'left', transpose_b: transposed === 'right' };
    return runOp<Operand>('MatMul', [a, b], flags)[0];
  }

  multiply(a: Operand, b: Operand, transposed?: 'left' | 'right'): Matrix {
    return this.widen(this.chain(a, b, transposed));
  }
}
