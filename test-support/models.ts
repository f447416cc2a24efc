import { type Matrix, TfjsRuntime } from '../src/model/tfjs-runtime.ts';
import { mapWeights, modelWeights } from '../src/model/weights.ts';
import type { Model } from '../src/pack/model.ts';
import type { NetworkConfig } from '../src/pack/network-config.ts';
import { BYTES } from '../src/text/subwords.ts';
import { tagsFor } from '../src/text/tags.ts';
import { initialWeights } from '../training/trainer/initialise.ts';
import { PRESETS } from '../training/trainer/presets.ts';

const tags = tagsFor(['en', 'es']);
const size = { vocabulary: tags.length + BYTES, embedding: 16, units: 16, encoderLayers: 2 };

/** Each preset's kind of network, at a size for tests. */
export const TINY_NETWORKS: [string, NetworkConfig][] = [
  ['residual blocks', { ...PRESETS.bolsillo.network, ...size, feedForward: 24 }],
  ["the paper's stack", { ...PRESETS.paper.network, ...size, embedding: 12 }],
];

/** A model that has learned nothing, and so writes nonsense. */
export function untrainedModel(network: NetworkConfig = TINY_NETWORKS[0][1], seed = 1): Model {
  const vocabulary = { tags, merges: [], specialEnding: true };
  return { languages: ['en', 'es'], network, vocabulary, maxSourceTokens: 40, weights: initialWeights(network, seed) };
}

/** A model's weights as tensors on the current backend. */
export const tensorsOf = (model: Model): Record<string, Matrix> =>
  mapWeights(modelWeights(model), new TfjsRuntime().adopt);
