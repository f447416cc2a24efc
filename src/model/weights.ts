import * as tf from '@tensorflow/tfjs-core';
import type { Model, WeightValues } from '../pack/model.ts';
import { type Pack, packFile } from '../pack/pack.ts';
import { weightShapes } from './layout.ts';
import type { Matrix } from './tfjs-runtime.ts';

/** Weights on the current backend. Whoever receives them frees them. */
export type Weights = Record<string, Matrix>;

export function packWeights(pack: Pack): Weights {
  const { weightsManifest, network } = pack.manifest;
  const stored = new Map(weightsManifest.flatMap(({ weights }) => weights.map(({ name, shape }) => [name, shape])));
  for (const [name, shape] of weightShapes(network)) {
    if (String(stored.get(name)) !== String(shape))
      throw new Error(`The pack lacks the weight ${name} of shape [${shape}]`);
  }
  const groups = weightsManifest.map(({ paths, weights }) =>
    tf.io.decodeWeights(
      paths.map((path) => packFile(pack, path)),
      weights,
    ),
  );
  return Object.assign({}, ...groups);
}

export function modelWeights({ network, weights }: Model): Weights {
  return Object.fromEntries(
    [...weightShapes(network)].map(([name, shape]) => [name, tf.tensor<tf.Rank>(weights[name], shape) as Matrix]),
  );
}

export function weightValues(weights: Readonly<Weights>): WeightValues {
  return Object.fromEntries(Object.entries(weights).map(([name, tensor]) => [name, tensor.dataSync<'float32'>()]));
}
