import * as tf from '@tensorflow/tfjs-core';
import type { Model, WeightValues } from '../pack/model.ts';
import { type Pack, packFile } from '../pack/pack.ts';
import { weightShapes } from './layout.ts';

/** A weight as it is stored. Each of its numbers is a stored one times `scale`, plus `min`. */
export interface Weight {
  shape: number[];
  stored: Uint8Array | Float32Array;
  scale: number;
  min: number;
}

export type Weights = Readonly<Record<string, Weight>>;

/** Writes `count` of a weight's numbers, from number `from`, into `target` at `to`. */
export function widen(
  { stored, scale, min }: Weight,
  from: number,
  count: number,
  target: Float32Array,
  to: number,
): void {
  for (let i = 0; i < count; i++) target[to + i] = stored[from + i] * scale + min;
}

export function numbersOf(weight: Weight): Float32Array {
  const numbers = new Float32Array(weight.stored.length);
  widen(weight, 0, numbers.length, numbers, 0);
  return numbers;
}

/** Left as bytes: tfjs's own reader would make float32 of them all at once, which is most of the app's memory. */
export function packWeights(pack: Pack): Weights {
  const found: Record<string, Weight> = {};
  for (const { paths, weights } of pack.manifest.weightsManifest) {
    const bytes = tf.io.CompositeArrayBuffer.join(paths.map((path) => packFile(pack, path)));
    let at = 0;
    for (const { name, shape, quantization } of weights) {
      const size = shape.reduce((a, b) => a * b);
      const stored = quantization ? new Uint8Array(bytes, at, size) : new Float32Array(bytes.slice(at, at + 4 * size));
      found[name] = { shape, stored, scale: quantization?.scale ?? 1, min: quantization?.min ?? 0 };
      at += stored.byteLength;
    }
  }
  for (const [name, shape] of weightShapes(pack.manifest.network)) {
    if (String(found[name]?.shape) !== String(shape))
      throw new Error(`The pack lacks the weight ${name} of shape [${shape}]`);
  }
  return found;
}

export function modelWeights({ network, weights }: Model): Weights {
  return Object.fromEntries(
    [...weightShapes(network)].map(([name, shape]) => [name, { shape, stored: weights[name], scale: 1, min: 0 }]),
  );
}

export function mapWeights<T>(weights: Weights, change: (weight: Weight) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, change(weight)]));
}

export const weightValues = (weights: Weights): WeightValues => mapWeights(weights, numbersOf);
