import { weightShapes } from '../../src/model/layout.ts';
import type { WeightValues } from '../../src/pack/model.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';

/** A matrix's threshold is estimated from about this many of its weights. */
const SAMPLE = 8192;

function withoutSmallest(values: Float32Array, share: number): Float32Array {
  const stride = Math.floor(values.length / SAMPLE) | 1;
  const sample = new Float32Array(Math.floor(values.length / stride)).map((_, i) => Math.abs(values[i * stride]));
  const threshold = sample.sort()[Math.floor(share * sample.length)];
  const pruned = values.slice();
  for (let i = 0; i < pruned.length; i++) if (Math.abs(pruned[i]) < threshold) pruned[i] = 0;
  return pruned;
}

/** Magnitude pruning: zeroes the smallest `share` of each matrix. Zeros cost little once compressed. */
export function prune(network: NetworkConfig, weights: WeightValues, share: number): WeightValues {
  return Object.fromEntries(
    [...weightShapes(network)].map(([name, shape]) => [
      name,
      shape.length === 2 && share > 0 ? withoutSmallest(weights[name], share) : weights[name],
    ]),
  );
}

/** The share to prune when `done` of a run lies behind: the cubic ramp of Zhu and Gupta (2017), over its first half. */
export function prunedShare(final: number, done: number): number {
  return final * (1 - Math.max(0, 1 - 2 * done) ** 3);
}
