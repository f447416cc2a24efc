/** The entry point of one training process. */
import { expose } from 'comlink';
import type { WeightValues } from '../../src/pack/model.ts';
import type { NetworkConfig } from '../../src/pack/network-config.ts';
import { fastestPrecision, Products } from '../native/products.ts';
import type { Batch } from './batches.ts';
import { Learner } from './learner.ts';
import { processEndpoint } from './process-endpoint.ts';
import type { OptimiserConfig } from './update-rule.ts';

export interface Lesson {
  batch: Batch;
  rate: number;
  step: number;
}

let learner: Learner;

const replica = {
  start(network: NetworkConfig, optimiser: OptimiserConfig, moments: WeightValues, batchTokens: number): void {
    learner = new Learner(network, optimiser, moments, batchTokens, new Products(fastestPrecision()));
  },

  /** Starts from `weights`, and gives them back after the lessons, with each lesson's loss. */
  learn(weights: WeightValues, lessons: readonly Lesson[]): { weights: WeightValues; losses: number[] } {
    learner.setWeights(weights);
    const losses = lessons.map(({ batch, rate, step }) => learner.learn(batch, rate, step));
    return { weights: learner.weights(), losses };
  },

  moments: (): WeightValues => learner.optimiser.state(),
};

export type Replica = typeof replica;

// A killed trainer takes its processes with it.
process.on('disconnect', () => process.exit()).on('error', () => process.exit());
expose(replica, processEndpoint(process));
