import type { batchFeed, Cursor } from './batch-feed.ts';
import type { Position } from './checkpoint.ts';
import type { OptimiserConfig } from './optimiser.ts';
import type { Lesson } from './replica.ts';
import { type Budget, learningRate, shareDone } from './schedule.ts';

/** Steps that each process takes alone before the weights are averaged. */
const STEPS_APART = 10;

/** The work between two averagings. */
export interface Stretch {
  steps: number;
  tokens: number;
  /** One list for each process. */
  lessons: Lesson[][];
  next: Cursor;
}

export interface Pace {
  optimiser: OptimiserConfig;
  budget: Budget;
  processes: number;
}

/** Until `secondsPerStep` is known a stretch is one step, so that a short budget is kept. */
export function planStretch(
  feed: ReturnType<typeof batchFeed>,
  { optimiser, budget, processes }: Pace,
  position: Position,
  secondsPerStep: number | undefined,
): Stretch {
  const secondsLeft = 60 * (budget.minutes ?? Infinity) - position.seconds;
  const stepsInTime = secondsPerStep === undefined ? 1 : Math.ceil(secondsLeft / secondsPerStep);
  const steps = Math.min(STEPS_APART, stepsInTime, (budget.steps ?? Infinity) - position.step);
  const stretch: Stretch = { steps, tokens: 0, lessons: Array.from({ length: processes }, () => []), next: position };
  for (let i = 0; i < steps; i++) {
    const step = position.step + i + 1;
    const done = shareDone(budget, step - 1, position.seconds + i * (secondsPerStep ?? 0));
    for (const lessons of stretch.lessons) {
      const { batch, next } = feed.next().value;
      lessons.push({ batch, step, rate: learningRate(optimiser, budget.decay, step, done) });
      stretch.tokens += batch.labels.length;
      stretch.next = next;
    }
  }
  return stretch;
}
