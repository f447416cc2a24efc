/** The work between the matrix products. Each function reads and writes `heap` at the indices that it is given. */
import { NORM_EPSILON } from './ops.ts';
import type { Weight } from './weights.ts';

const RANGE = 16;
const STEPS = 64;
const LAST = 2 * RANGE * STEPS;
const SIGMOID = Float32Array.from({ length: LAST + 2 }, (_, i) => 1 / (1 + Math.exp(RANGE - i / STEPS)));

/** Interpolated, to within 4e-6. `Math.exp` would take a fifth of a translation's time. */
function sigmoid(x: number): number {
  const place = x * STEPS + RANGE * STEPS;
  if (place < 0) return 0;
  if (place > LAST) return 1;
  const below = place | 0;
  return SIGMOID[below] + (place - below) * (SIGMOID[below + 1] - SIGMOID[below]);
}

const tanh = (x: number): number => 2 * sigmoid(2 * x) - 1;

/** Four sums, because each addition to one would wait for the last. */
function dot(heap: Float32Array, a: number, b: number, width: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i + 3 < width; i += 4) {
    first += heap[a + i] * heap[b + i];
    second += heap[a + i + 1] * heap[b + i + 1];
    third += heap[a + i + 2] * heap[b + i + 2];
    fourth += heap[a + i + 3] * heap[b + i + 3];
  }
  for (; i < width; i++) first += heap[a + i] * heap[b + i];
  return first + second + third + fourth;
}

/** Writes the rows `ids` of a table as the columns of a matrix: four at a time, which share their writes' cache lines. */
export function widenAsColumns(table: Weight, ids: Int32Array, heap: Float32Array, start: number): void {
  const { stored, scale, min } = table;
  const [count, width] = [ids.length, table.shape[1]];
  let column = 0;
  for (; column + 3 < count; column += 4) {
    const [a, b, c, d] = [
      ids[column] * width,
      ids[column + 1] * width,
      ids[column + 2] * width,
      ids[column + 3] * width,
    ];
    for (let i = 0, to = start + column; i < width; i++, to += count) {
      heap[to] = stored[a + i] * scale + min;
      heap[to + 1] = stored[b + i] * scale + min;
      heap[to + 2] = stored[c + i] * scale + min;
      heap[to + 3] = stored[d + i] * scale + min;
    }
  }
  for (; column < count; column++) {
    for (let i = 0; i < width; i++) heap[start + i * count + column] = stored[ids[column] * width + i] * scale + min;
  }
}

export function normRow(heap: Float32Array, from: number, to: number, width: number): void {
  const scale = 1 / Math.sqrt(dot(heap, from, from, width) / width + NORM_EPSILON);
  for (let i = 0; i < width; i++) heap[to + i] = heap[from + i] * scale;
}

/** One row of an LSTM step. The gates are the sums of those at `a` and `b`. `cell` is updated in place. */
export function lstmRow(heap: Float32Array, a: number, b: number, cell: number, hidden: number, units: number): void {
  for (let i = 0, j = units, k = 2 * units, l = 3 * units; i < units; i++, j++, k++, l++) {
    const added = sigmoid(heap[a + i] + heap[b + i]) * tanh(heap[a + j] + heap[b + j]);
    const next = added + sigmoid(heap[a + k] + heap[b + k]) * heap[cell + i];
    heap[cell + i] = next;
    heap[hidden + i] = sigmoid(heap[a + l] + heap[b + l]) * tanh(next);
  }
}

/** Steps that get less of a head's attention than this are not read. */
const IGNORED = 1e-5;

/** One head of one query. Its keys and values lie `stride` apart, and `weights` has room for one number a step. */
export function attendHead(
  heap: Float32Array,
  query: number,
  keys: number,
  values: number,
  context: number,
  width: number,
  stride: number,
  weights: Float64Array,
): void {
  const steps = weights.length;
  const scale = 1 / Math.sqrt(width);
  let highest = -Infinity;
  for (let step = 0, key = keys; step < steps; step++, key += stride) {
    weights[step] = dot(heap, query, key, width) * scale;
    if (weights[step] > highest) highest = weights[step];
  }
  let total = 0;
  for (let step = 0; step < steps; step++) {
    weights[step] = Math.exp(weights[step] - highest);
    total += weights[step];
  }
  for (let i = 0; i < width; i++) heap[context + i] = 0;
  for (let step = 0, value = values; step < steps; step++, value += stride) {
    const share = weights[step] / total;
    if (share < IGNORED) continue;
    for (let i = 0; i < width; i++) heap[context + i] += share * heap[value + i];
  }
}
