import type { Shape } from '../../src/model/layout.ts';
import type { WeightEntry } from '../../src/pack/manifest.ts';

export interface StoredWeight {
  entry: WeightEntry;
  bytes: Uint8Array;
  /** The root mean square of the rounding error, as a share of the weight's own. */
  error: number;
}

export const FLOAT_BITS = 32;

export const bytesPerWeight = (shape: Shape, bits: number): number =>
  shape.length === 1 || bits === FLOAT_BITS ? 4 : 1;

/**
 * Matrices become one byte a weight, in the affine form that tfjs reads. Fewer `bits` use fewer of a byte's values,
 * which compression turns into a smaller download. Vectors are tiny, and stay float32, as all does at `FLOAT_BITS`.
 */
export function quantise(name: string, shape: Shape, values: Float32Array, bits = 8): StoredWeight {
  const entry: WeightEntry = { name, shape, dtype: 'float32' };
  if (!values.every(Number.isFinite)) throw new Error(`The weight ${name} holds numbers that are not finite`);
  if (bytesPerWeight(shape, bits) === 4)
    return { entry, bytes: new Uint8Array(Float32Array.from(values).buffer), error: 0 };

  const lowest = values.reduce((a, b) => Math.min(a, b));
  // Zero lies on the grid, so that pruned weights stay zero. Shifting the grid for it takes one level.
  const scale = (values.reduce((a, b) => Math.max(a, b)) - lowest) / (2 ** bits - 2) || Math.abs(lowest) || 1;
  const min = scale * Math.round(lowest / scale);
  const bytes = new Uint8Array(values.length);
  let [squaredError, squares] = [0, 0];
  values.forEach((value, i) => {
    bytes[i] = Math.round((value - min) / scale);
    squaredError += (bytes[i] * scale + min - value) ** 2;
    squares += value ** 2;
  });
  return {
    entry: { ...entry, quantization: { dtype: 'uint8', scale, min } },
    bytes,
    error: Math.sqrt(squaredError / (squares || 1)),
  };
}
