import type { NetworkConfig } from '../../src/pack/network-config.ts';
import type { OptimiserConfig } from './update-rule.ts';

export interface Preset {
  /** `vocabulary` is the size to learn; a small corpus may fill less. */
  network: NetworkConfig;
  optimiser: OptimiserConfig;
  /** Target tokens in a batch. */
  batchTokens: number;
}

const bolsillo: Preset = {
  network: {
    vocabulary: 8000,
    embedding: 256,
    units: 256,
    encoderLayers: 4,
    decoderLayers: 2,
    bidirectional: true,
    feedForward: 768,
    heads: 4,
    inputFeeding: false,
    tied: true,
  },
  optimiser: { method: 'muon', rate: 0.005, warmUpSteps: 100, weightDecay: 0.05 },
  batchTokens: 4000,
};

export const PRESETS = {
  bolsillo,
  /** Parcheta et al. 2018, table 2, experiment 1, on our joint vocabulary. */
  paper: {
    network: {
      vocabulary: 8000,
      embedding: 128,
      units: 128,
      encoderLayers: 2,
      decoderLayers: 2,
      bidirectional: false,
      feedForward: null,
      heads: 1,
      inputFeeding: true,
      tied: false,
    },
    optimiser: { method: 'adam', rate: 0.0002, warmUpSteps: 0, weightDecay: 0 },
    batchTokens: 800,
  },
  /** Learns something in minutes, to try the tools. */
  small: {
    network: {
      ...bolsillo.network,
      vocabulary: 3000,
      embedding: 128,
      units: 128,
      encoderLayers: 2,
      decoderLayers: 1,
      feedForward: 256,
    },
    optimiser: { ...bolsillo.optimiser, rate: 0.008, warmUpSteps: 50 },
    batchTokens: 2000,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
