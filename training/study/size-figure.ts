import { BYTES } from '../../src/text/subwords.ts';
import type { Languages, WeightedPairs } from '../corpus/pair.ts';
import { learnVocabulary } from '../subwords/vocabulary.ts';
import { MAX_SOURCE_TOKENS } from '../trainer/examples.ts';
import { initialWeights } from '../trainer/initialise.ts';
import { type Dimensions, paperNetwork } from './experiments.ts';
import { exportedBytes, PRECISIONS } from './sizes.ts';

/** The paper's totals over both languages. Each table has half as many rows. */
export const VOCABULARIES = [5000, 10_000, 20_000, 50_000, 100_000];

export const PANELS: Record<string, Dimensions[]> = {
  embedding: [64, 128, 256, 512].map((embedding) => ({ embedding, layers: 1, units: 128 })),
  'layers and units': [128, 256, 512].flatMap((units) => [1, 4].map((layers) => ({ embedding: 128, layers, units }))),
};

export const nameOf = ({ embedding, layers, units }: Dimensions): string =>
  `embedding ${embedding}, ${layers} x ${units}`;

/** For each precision and each config's name, the bytes at each vocabulary. */
export type Sizes = Record<string, Record<string, number[]>>;

/** Exports an untrained model at every point of the paper's figure 1. */
export async function measureSizes(
  corpus: WeightedPairs,
  languages: Languages,
  vocabularies: readonly number[],
): Promise<Sizes> {
  const largest = learnVocabulary([corpus], languages, Math.max(...vocabularies) / 2, false);
  const sizes: Sizes = Object.fromEntries(Object.keys(PRECISIONS).map((precision) => [precision, {}]));
  for (const dimensions of Object.values(PANELS).flat()) {
    for (const [at, total] of vocabularies.entries()) {
      const network = paperNetwork(dimensions, total / 2);
      const vocabulary = { ...largest, merges: largest.merges.slice(0, total / 2 - largest.tags.length - BYTES) };
      const model = {
        languages,
        network,
        vocabulary,
        maxSourceTokens: MAX_SOURCE_TOKENS,
        weights: initialWeights(network, 1),
      };
      for (const [precision, bits] of Object.entries(PRECISIONS)) {
        sizes[precision][nameOf(dimensions)] ??= [];
        sizes[precision][nameOf(dimensions)][at] = await exportedBytes(model, bits);
      }
    }
  }
  return sizes;
}
