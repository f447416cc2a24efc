import type { WeightValues } from '../../src/pack/model.ts';
import type { Batch } from './batches.ts';

export interface Lesson {
  batch: Batch;
  rate: number;
  step: number;
}

/** A network with its optimiser, on some processor. */
export interface Pupil {
  readonly batchesPerStep: number;
  /** How many steps it takes at a go. */
  readonly stretchSteps: number;
  weights: WeightValues;
  /** `lessons` holds one list for each of a step's batches. Gives the mean loss of a token. */
  learn(lessons: readonly Lesson[][]): Promise<number>;
  /** The optimiser's state, for a checkpoint. */
  moments(): Promise<WeightValues>;
  close(): void;
}
