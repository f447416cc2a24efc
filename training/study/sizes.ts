import { weightShapes } from '../../src/model/layout.ts';
import { totalSize } from '../../src/pack/files.ts';
import type { Model } from '../../src/pack/model.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { buildPack } from '../export/build-pack.ts';
import { bytesPerWeight, FLOAT_BITS } from '../export/quantise.ts';

export const PRECISIONS = { float32: FLOAT_BITS, int8: 8 };

/** The bytes of a real export, before compression. The paper's models have no shortlist. */
export async function exportedBytes(model: Model, bits: number): Promise<number> {
  const { pack } = await buildPack({ ...model, shortlist: undefined }, { licence: '', sources: [] }, bits);
  return totalSize(pack.manifest.files);
}

/** What a network's weights take in a pack, without making one. */
export function weightBytes(network: NetworkConfig, bits: number): number {
  return [...weightShapes(network).values()].reduce(
    (total, shape) => total + shape.reduce((a, b) => a * b) * bytesPerWeight(shape, bits),
    0,
  );
}

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
