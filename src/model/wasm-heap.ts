/// <reference types="emscripten" />
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { type Weight, widen } from './weights.ts';

/** A matrix in the WASM backend's heap. A tf.Tensor costs more to make than most of our operations do to run. */
export class Block {
  /** What the backend's kernels know it as, once one has used it. */
  id = 0;
  /** Of a matrix of weights: the bias and activation for which the kernel has packed it. */
  packedFor = -1;

  constructor(
    /** The index of its first number in `WasmHeap.numbers`. */
    readonly start: number,
    readonly rows: number,
    readonly columns: number,
    /** A matrix of weights stays as it is stored, outside the heap, and has no `start`. */
    readonly weight?: Weight,
  ) {}

  get size(): number {
    return this.rows * this.columns;
  }
}

/** tfjs counts its own tensors up from 1, and these stay clear of them. */
const FIRST_ID = 1 << 30;
const RELU = 1;
let lastId = 0;

function blocksIn(value: unknown, found: Block[] = []): Block[] {
  if (value instanceof Block) found.push(value);
  else if (typeof value === 'object' && value) for (const part of Object.values(value)) blocksIn(part, found);
  return found;
}

/** Memory in the WASM backend, and its matrix product, called directly. Both are as of tfjs 4.22. */
export class WasmHeap {
  private readonly backend = tf.backend() as BackendWasm;
  private readonly wasm = this.backend.wasm as BackendWasm['wasm'] & { cwrap: typeof cwrap };
  private readonly fusedMatMul = this.wasm.cwrap('_FusedMatMul', null, Array(13).fill('number'));
  /** The address of the two shapes that a product is given. */
  private readonly shapes = this.wasm._malloc(6 * 4);
  private made: Block[] = [];
  private readonly adopted = new Set<Block>();

  /** Good only until the next allocation, which may move the heap. */
  get numbers(): Float32Array {
    return this.wasm.HEAPF32;
  }

  allocate(rows: number, columns: number): Block {
    const block = new Block(this.wasm._malloc(4 * rows * columns) >>> 2, rows, columns);
    this.made.push(block);
    return block;
  }

  adopt(weight: Weight): Block {
    const [rows, columns] = weight.shape;
    const block = columns ? new Block(0, rows, columns, weight) : new Block(this.widened(weight), rows, 1);
    this.adopted.add(block);
    return block;
  }

  /** The kernel keeps a packed copy of `weights` and `bias` until they are freed, so they must not change. */
  multiply(x: Block, weights: Block, bias?: Block, relu = false): Block {
    const result = this.allocate(x.rows, weights.columns);
    const [added, activation] = [bias ? this.id(bias) : 0, relu ? RELU : 0];
    // The packed copy is all that is read afterwards, so stored weights are in float32 for their first product alone.
    let lent = 0;
    if (weights.weight && weights.packedFor !== 2 * added + activation) {
      this.forget(weights);
      lent = this.widened(weights.weight);
      weights.packedFor = 2 * added + activation;
    }
    const [left, right, out] = [this.id(x), this.id(weights, lent || weights.start), this.id(result)];
    this.wasm.HEAP32.set([1, x.rows, x.columns, 1, weights.rows, weights.columns], this.shapes / 4);
    this.fusedMatMul(left, this.shapes, 3, right, this.shapes + 12, 3, 0, 0, activation, added, 0, 0, out);
    if (lent) this.wasm._free(4 * lent);
    return result;
  }

  tidy<Result extends object>(work: () => Result): Result {
    const outer = this.made;
    this.made = [];
    let spared: Block[] = [];
    try {
      const result = work();
      spared = blocksIn(result);
      return result;
    } finally {
      for (const block of this.made) {
        if (spared.includes(block)) outer.push(block);
        else this.free(block);
      }
      this.made = outer;
    }
  }

  dispose(result: object | undefined): void {
    const blocks = [...new Set(blocksIn(result))];
    for (const block of blocks) if (this.made.includes(block) || this.adopted.delete(block)) this.free(block);
    this.made = this.made.filter((block) => !blocks.includes(block));
  }

  /** How many blocks are in use. */
  get count(): number {
    return this.made.length + this.adopted.size;
  }

  /** Gives the start of a float32 copy, which the caller frees. */
  private widened(weight: Weight): number {
    const start = this.wasm._malloc(4 * weight.stored.length) >>> 2;
    widen(weight, 0, weight.stored.length, this.numbers, start);
    return start;
  }

  private id(block: Block, start = block.start): number {
    if (block.id === 0) {
      lastId = (lastId + 1) % FIRST_ID;
      block.id = FIRST_ID + lastId;
      this.wasm.tfjs.registerTensor(block.id, block.size, 4 * start);
    }
    return block.id;
  }

  private forget(block: Block): void {
    if (block.id !== 0) this.wasm.tfjs.disposeData(block.id);
    block.id = 0;
  }

  private free(block: Block): void {
    this.forget(block);
    if (!block.weight) this.wasm._free(4 * block.start);
  }
}
