import type { LstmState, LstmWeights, Memory } from './ops.ts';
import type { Runtime } from './runtime.ts';
import { Block, WasmHeap } from './wasm-heap.ts';
import { attendHead, lstmRow, normRow, widenAsColumns } from './wasm-loops.ts';
import { type Weight, widen } from './weights.ts';

/**
 * On WASM a small tfjs op costs more to call than to compute, and `gather` copies its whole table.
 * So only the matrix products go to the backend; the rest is done here, in single passes over its heap.
 */
export class WasmRuntime implements Runtime<Block> {
  readonly heap = new WasmHeap();

  adopt(weight: Weight): Block {
    return this.heap.adopt(weight);
  }

  read({ start, size }: Block): Float32Array {
    return this.heap.numbers.subarray(start, start + size);
  }

  tidy<Result extends object>(work: () => Result): Result {
    return this.heap.tidy(work);
  }

  dispose(result: object | undefined): void {
    this.heap.dispose(result);
  }

  lookup(table: Block, ids: Int32Array): Block {
    const width = table.columns;
    const result = this.heap.allocate(ids.length, width);
    for (let row = 0, to = result.start; row < ids.length; row++, to += width) {
      if (table.weight) widen(table.weight, ids[row] * width, width, this.heap.numbers, to);
      else this.copy(table.start + ids[row] * width, to, width);
    }
    return result;
  }

  columns(table: Block, ids: Int32Array): Block {
    if (!table.weight) return this.lookup(table, ids);
    const result = this.heap.allocate(table.columns, ids.length);
    widenAsColumns(table.weight, ids, this.heap.numbers, result.start);
    return result;
  }

  dense(x: Block, weights: Block, bias?: Block, activation?: 'relu'): Block {
    return this.heap.multiply(x, weights, bias, activation === 'relu');
  }

  norm({ start, rows, columns, size }: Block): Block {
    const result = this.heap.allocate(rows, columns);
    for (let at = 0; at < size; at += columns) normRow(this.heap.numbers, start + at, result.start + at, columns);
    return result;
  }

  add({ start: a, rows, columns, size }: Block, { start: b }: Block): Block {
    const result = this.heap.allocate(rows, columns);
    const [numbers, to] = [this.heap.numbers, result.start];
    for (let i = 0; i < size; i++) numbers[to + i] = numbers[a + i] + numbers[b + i];
    return result;
  }

  scale({ start, rows, columns, size }: Block, factor: Block | number): Block {
    const result = this.heap.allocate(rows, columns);
    const [numbers, to] = [this.heap.numbers, result.start];
    if (typeof factor === 'number') for (let i = 0; i < size; i++) numbers[to + i] = numbers[start + i] * factor;
    else for (let i = 0; i < size; i++) numbers[to + i] = numbers[start + i] * numbers[factor.start + (i % columns)];
    return result;
  }

  tanh(x: Block): Block {
    const result = this.heap.allocate(x.rows, x.columns);
    this.read(result).set(this.read(x).map(Math.tanh));
    return result;
  }

  joinColumns(left: Block, right: Block): Block {
    const result = this.heap.allocate(left.rows, left.columns + right.columns);
    for (let row = 0, to = result.start; row < left.rows; row++, to += result.columns) {
      this.copy(left.start + row * left.columns, to, left.columns);
      this.copy(right.start + row * right.columns, to + left.columns, right.columns);
    }
    return result;
  }

  joinRows(parts: Block[]): Block {
    const result = this.heap.allocate(parts.length * parts[0].rows, parts[0].columns);
    for (const [index, { start, size }] of parts.entries()) this.copy(start, result.start + index * size, size);
    return result;
  }

  lstmStep(inputGates: Block, recurrent: Block, state?: LstmState<Block>): LstmState<Block> {
    const [rows, units] = [inputGates.rows, recurrent.rows];
    const gates = state ? this.dense(state.hidden, recurrent) : this.zeros(rows, 4 * units);
    const [cell, hidden] = [
      state ? this.heap.allocate(rows, units) : this.zeros(rows, units),
      this.heap.allocate(rows, units),
    ];
    if (state) this.copy(state.cell.start, cell.start, cell.size);
    for (let at = 0; at < cell.size; at += units) {
      lstmRow(
        this.heap.numbers,
        inputGates.start + 4 * at,
        gates.start + 4 * at,
        cell.start + at,
        hidden.start + at,
        units,
      );
    }
    return { cell, hidden };
  }

  lstm(x: Block, steps: number, forward: LstmWeights<Block>, backward?: LstmWeights<Block>): Block {
    const batch = x.rows / steps;
    const oneWay = ({ input, recurrent, bias }: LstmWeights<Block>, reversed: boolean): Block => {
      const gates = this.dense(x, input, bias);
      const outputs: Block[] = new Array(steps);
      let state: LstmState<Block> | undefined;
      for (let i = 0; i < steps; i++) {
        const step = reversed ? steps - 1 - i : i;
        const own = new Block(gates.start + step * batch * gates.columns, batch, gates.columns);
        state = this.lstmStep(own, recurrent, state);
        outputs[step] = state.hidden;
      }
      return this.joinRows(outputs);
    };
    return this.tidy(() =>
      backward ? this.joinColumns(oneWay(forward, false), oneWay(backward, true)) : oneWay(forward, false),
    );
  }

  /** The same numbers in the same order, with a whole step in each row. */
  splitHeads(x: Block, batch: number): Block {
    const result = this.heap.allocate(x.rows / batch, batch * x.columns);
    this.copy(x.start, result.start, x.size);
    return result;
  }

  attend(queries: Block, { keys, values }: Memory<Block>, heads: number, owners?: Int32Array): Block {
    const { rows, columns } = queries;
    const result = this.heap.allocate(rows, columns);
    const weights = new Float64Array(keys.rows);
    const width = columns / heads;
    for (let row = 0; row < rows; row++) {
      const sentence = owners ? owners[row] * columns : (row * columns) % keys.columns;
      for (let head = 0; head < columns; head += width) {
        const [at, own] = [row * columns + head, sentence + head];
        attendHead(
          this.heap.numbers,
          queries.start + at,
          keys.start + own,
          values.start + own,
          result.start + at,
          width,
          keys.columns,
          weights,
        );
      }
    }
    return result;
  }

  private zeros(rows: number, columns: number): Block {
    const result = this.heap.allocate(rows, columns);
    this.read(result).fill(0);
    return result;
  }

  private copy(from: number, to: number, count: number): void {
    this.heap.numbers.copyWithin(to, from, from + count);
  }
}
