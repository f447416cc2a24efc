import type { Dictionaries } from './dictionary.ts';
import type { NetworkConfig } from './network-config.ts';
import type { Shortlist } from './shortlist.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A network's weights by name, as plain numbers. */
export type WeightValues = Record<string, Float32Array>;

/** All that describes a model but its weights. */
export interface ModelSpec {
  languages: readonly [string, string];
  network: NetworkConfig;
  vocabulary: Vocabulary;
  /** Present if the network was trained with hints. */
  dictionaries?: Dictionaries;
  /** Without one, every token is scored at every step. */
  shortlist?: Shortlist;
  /** The longest source that the network was trained on. Longer sentences are split. */
  maxSourceTokens: number;
}

export interface Model extends ModelSpec {
  weights: WeightValues;
}

export function otherLanguage([first, second]: ModelSpec['languages'], language: string): string {
  return language === first ? second : first;
}
