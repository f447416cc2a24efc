import { MAX_ORDER } from './records.ts';
import type { Equation } from './score.ts';

export interface Selection {
  order: number;
  threshold: number;
  equation: Equation;
  partitions: number;
}

/** The paper's settings. */
export const SELECTION: Selection = { order: 5, threshold: 30, equation: 2, partitions: 6 };

/** The largest value of each setting. The smallest is 1. */
export const LIMITS: Selection = { order: MAX_ORDER, threshold: 0xffff, equation: 2, partitions: 1000 };
