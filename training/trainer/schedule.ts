import type { OptimiserConfig } from './update-rule.ts';

/** The length of a whole run, over all its resumptions. It ends at whichever limit comes first. */
export interface Budget {
  minutes?: number;
  steps?: number;
  /** The closing share of the run, over which the rate falls to zero. 0 holds the rate. */
  decay: number;
}

export const DECAY = 0.6;

export function shareDone(budget: Budget, step: number, seconds: number): number {
  return Math.max(step / (budget.steps ?? Infinity), seconds / (60 * (budget.minutes ?? Infinity)));
}

/** The rate for `step`, counted from 1, when `done` of the run lies behind. */
export function learningRate(
  { rate, warmUpSteps }: OptimiserConfig,
  decay: number,
  step: number,
  done: number,
): number {
  const fall = decay > 0 ? Math.min(1, Math.max(0, 1 - done) / decay) : 1;
  return rate * Math.min(1, step / warmUpSteps) * fall;
}
