import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { PRESETS } from '../trainer/presets.ts';

export const CHOICES = ['equation 1', 'equation 2', 'random'] as const;
export type Choice = (typeof CHOICES)[number];

/** One training run. */
export interface Experiment {
  name: string;
  choice: Choice;
  embedding: number;
  layers: number;
  units: number;
  specialEnding?: boolean;
  doubleCorpus?: boolean;
  /** The paper's Adam hardly starts in minutes, so the runs that are compared with each other use Muon. */
  paperOptimiser?: boolean;
}

export type Dimensions = Pick<Experiment, 'embedding' | 'layers' | 'units'>;

export function paperNetwork(
  { embedding, layers, units }: Dimensions,
  vocabulary = PRESETS.paper.network.vocabulary,
): NetworkConfig {
  return { ...PRESETS.paper.network, vocabulary, embedding, units, encoderLayers: layers, decoderLayers: layers };
}

export const BASE: Experiment = { name: 'base', choice: 'equation 1', embedding: 128, layers: 2, units: 128 };

/** The paper's table 2. */
export const CONFIGS: Experiment[] = [
  BASE,
  { ...BASE, name: 'config-2', layers: 3 },
  { ...BASE, name: 'config-3', layers: 4 },
  { ...BASE, name: 'config-4', embedding: 64, layers: 4, units: 256 },
  { ...BASE, name: 'config-5', embedding: 256, layers: 4, units: 64 },
];

export const RESCORED: Experiment = { ...BASE, name: 'rescored', choice: 'equation 2' };
export const SELECTIONS: Experiment[] = [BASE, RESCORED, { ...BASE, name: 'random', choice: 'random' }];

export const SPECIAL_ENDING: Experiment = { ...BASE, name: 'special-ending', specialEnding: true };
export const DOUBLE_CORPUS: Experiment = { ...BASE, name: 'double-corpus', doubleCorpus: true };

/** The paper's final system. */
export const PAPER: Experiment = { ...RESCORED, name: 'paper', specialEnding: true, paperOptimiser: true };

export const EXPERIMENTS = [...new Set([...CONFIGS, ...SELECTIONS, SPECIAL_ENDING, DOUBLE_CORPUS, PAPER])];
