import { type Shape, weightShapes } from '../../src/model/layout.ts';
import type { WeightValues } from '../../src/pack/model.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { Random } from '../random.ts';

function initialValues(name: string, shape: Shape, random: Random): Float32Array {
  if (shape.length === 1) {
    const [size] = shape;
    const values = new Float32Array(size).fill(name.endsWith('/gain') ? 0.5 : 0);
    // The forget gate, third of the four, starts open.
    return /\/(?:forward|backward|lstm)\/bias$/.test(name) ? values.fill(1, size / 2, (3 * size) / 4) : values;
  }
  const [rows, columns] = shape;
  // What a block adds to the residual stream starts small.
  const gain = /\/(?:mix|contract)$/.test(name) ? 0.3 : 1;
  const limit = gain * Math.sqrt(3 / (name.startsWith('table/') ? columns : rows));
  return new Float32Array(rows * columns).map(() => (2 * random.float() - 1) * limit);
}

export function initialWeights(config: NetworkConfig, seed: number): WeightValues {
  return Object.fromEntries(
    [...weightShapes(config)].map(([name, shape]) => [name, initialValues(name, shape, new Random(seed, name))]),
  );
}
