import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { type LstmState, type Memory, NORM_EPSILON } from './ops.ts';
import { type Matrix, TfjsOps } from './tfjs-ops.ts';

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));
const tanh = (x: number): number => 2 * sigmoid(2 * x) - 1;

/**
 * On WASM a small op costs more to call than to compute, and `gather` copies its whole table.
 * So the work between the matrix products is done here, in one pass over the backend's heap.
 */
export class WasmOps extends TfjsOps {
  private readonly backend = tf.backend() as BackendWasm;

  override lookup(table: Matrix, ids: Int32Array): Matrix {
    const width = table.shape[1];
    const result = this.allocate(ids.length, width);
    const [from, to] = [this.view(table), this.view(result)];
    ids.forEach((id, row) => {
      to.set(from.subarray(id * width, (id + 1) * width), row * width);
    });
    return result;
  }

  override norm(x: Matrix): Matrix {
    const width = x.shape[1];
    const result = this.allocate(...x.shape);
    const [from, to] = [this.view(x), this.view(result)];
    for (let start = 0; start < from.length; start += width) {
      let squares = 0;
      for (let i = start; i < start + width; i++) squares += from[i] * from[i];
      const scale = 1 / Math.sqrt(squares / width + NORM_EPSILON);
      for (let i = start; i < start + width; i++) to[i] = from[i] * scale;
    }
    return result;
  }

  override lstmStep(inputGates: Matrix, recurrent: Matrix, state?: LstmState<Matrix>): LstmState<Matrix> {
    const [rows, units] = [inputGates.shape[0], recurrent.shape[0]];
    const recurrentGates = state && this.dense(state.hidden, recurrent);
    const next = { cell: this.allocate(rows, units), hidden: this.allocate(rows, units) };
    const [cell, hidden, a] = [this.view(next.cell), this.view(next.hidden), this.view(inputGates)];
    const b = recurrentGates ? this.view(recurrentGates) : new Float32Array(a.length);
    const lastCell = state ? this.view(state.cell) : new Float32Array(cell.length);
    for (let row = 0; row < rows; row++) {
      for (let i = row * units, gate = 4 * i; i < (row + 1) * units; i++, gate++) {
        const input = sigmoid(a[gate] + b[gate]);
        const candidate = tanh(a[gate + units] + b[gate + units]);
        const forget = sigmoid(a[gate + 2 * units] + b[gate + 2 * units]);
        cell[i] = input * candidate + forget * lastCell[i];
        hidden[i] = sigmoid(a[gate + 3 * units] + b[gate + 3 * units]) * tanh(cell[i]);
      }
    }
    return next;
  }

  override attend(queries: Matrix, memory: Memory<Matrix>, heads: number, owners?: Int32Array): Matrix {
    if (!owners) return super.attend(queries, memory, heads);
    const [, steps, width] = memory.keys.shape as number[];
    const result = this.allocate(...queries.shape);
    const [query, keys, values] = [this.view(queries), this.view(memory.keys), this.view(memory.values)];
    const context = this.view(result).fill(0);
    const weights = new Float64Array(steps);
    for (let group = 0; group < owners.length * heads; group++) {
      const at = group * width;
      const first = (owners[Math.floor(group / heads)] * heads + (group % heads)) * steps * width;
      let highest = -Infinity;
      for (let step = 0, key = first; step < steps; step++) {
        let dot = 0;
        for (let i = at; i < at + width; i++) dot += query[i] * keys[key++];
        weights[step] = dot / Math.sqrt(width);
        highest = Math.max(highest, weights[step]);
      }
      let total = 0;
      for (let step = 0; step < steps; step++) {
        weights[step] = Math.exp(weights[step] - highest);
        total += weights[step];
      }
      for (let step = 0, value = first; step < steps; step++) {
        const share = weights[step] / total;
        for (let i = at; i < at + width; i++) context[i] += share * values[value++];
      }
    }
    return result;
  }

  private allocate(rows: number, columns: number): Matrix {
    return tf.engine().makeTensorFromTensorInfo(this.backend.makeOutput([rows, columns], 'float32')) as Matrix;
  }

  /** Good only until the next allocation, which may move the heap. */
  private view(x: tf.Tensor): Float32Array {
    return this.backend.typedArrayFromHeap(x) as Float32Array;
  }
}
