/// <reference types="emscripten" />
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';

/** A matrix in the WASM backend's heap. A tf.Tensor costs more to make than most of our operations do to run. */
export class Block {
  /** What the backend's kernels know it as, once one has used it. */
  id = 0;

  constructor(
    /** The index of its first number in `WasmHeap.numbers`. */
    readonly start: number,
    readonly rows: number,
    readonly columns: number,
  ) {}

  get size(): number {
    return this.rows * this.columns;
  }
}

/** tfjs counts its own tensors up from 1, and these stay clear of them. */
const FIRST_ID = 1 << 30;
const RELU = 1;
let lastId = 0;

function blocksIn(value: unknown): Block[] {
  if (value instanceof Block) return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(blocksIn) : [];
}

/** Memory in the WASM backend, and its matrix product, called directly. Both are as of tfjs 4.22. */
export class WasmHeap {
  private readonly backend = tf.backend() as BackendWasm;
  private readonly wasm = this.backend.wasm as BackendWasm['wasm'] & { cwrap: typeof cwrap };
  private readonly fusedMatMul = this.wasm.cwrap('_FusedMatMul', null, Array(13).fill('number'));
  /** The address of the two shapes that a product is given. */
  private readonly shapes = this.wasm._malloc(6 * 4);
  private made: Block[] = [];

  /** Good only until the next allocation, which may move the heap. */
  get numbers(): Float32Array {
    return this.wasm.HEAPF32;
  }

  allocate(rows: number, columns: number): Block {
    const block = new Block(this.wasm._malloc(4 * rows * columns) >>> 2, rows, columns);
    this.made.push(block);
    return block;
  }

  adopt({ dataId, shape: [rows, columns = 1] }: tf.Tensor): Block {
    const { memoryOffset, id } = this.backend.dataIdMap.get(dataId);
    return Object.assign(new Block(memoryOffset / 4, rows, columns), { id });
  }

  /** The kernel keeps a packed copy of `weights` and `bias` until they are freed, so they must not change. */
  multiply(x: Block, weights: Block, bias?: Block, relu = false): Block {
    const result = this.allocate(x.rows, weights.columns);
    const [left, right, added, out] = [this.id(x), this.id(weights), bias ? this.id(bias) : 0, this.id(result)];
    this.wasm.HEAP32.set([1, x.rows, x.columns, 1, weights.rows, weights.columns], this.shapes / 4);
    this.fusedMatMul(left, this.shapes, 3, right, this.shapes + 12, 3, 0, 0, relu ? RELU : 0, added, 0, 0, out);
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
    const blocks = blocksIn(result);
    for (const block of this.made) if (blocks.includes(block)) this.free(block);
    this.made = this.made.filter((block) => !blocks.includes(block));
  }

  /** How many blocks are in use. */
  get count(): number {
    return this.made.length;
  }

  private id(block: Block): number {
    if (block.id === 0) {
      lastId = (lastId + 1) % FIRST_ID;
      block.id = FIRST_ID + lastId;
      this.wasm.tfjs.registerTensor(block.id, block.size, 4 * block.start);
    }
    return block.id;
  }

  private free(block: Block): void {
    if (block.id !== 0) this.wasm.tfjs.disposeData(block.id);
    this.wasm._free(4 * block.start);
  }
}
