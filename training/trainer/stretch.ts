import type { BatchFeed, Cursor } from './batch-feed.ts';
import type { Position } from './checkpoint.ts';
import type { Lesson } from './replica.ts';
import { type Budget, learningRate, shareDone } from './schedule.ts';
import type { OptimiserConfig } from './update-rule.ts';

/** Each process takes these steps alone before the weights are averaged. */
const STRETCH_STEPS = 10;

/** The work between two looks at the clock and the loss. */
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
}

/** Until `secondsPerStep` is known a stretch is one step, so that a short budget is kept. */
export async function planStretch(
  feed: BatchFeed,
  processes: number,
  { optimiser, budget }: Pace,
  position: Position,
  secondsPerStep: number | undefined,
): Promise<Stretch> {
  const secondsLeft = 60 * (budget.minutes ?? Infinity) - position.seconds;
  const stepsInTime = secondsPerStep === undefined ? 1 : Math.ceil(secondsLeft / secondsPerStep);
  const steps = Math.min(STRETCH_STEPS, stepsInTime, (budget.steps ?? Infinity) - position.step);
  const stretch: Stretch = {
    steps,
    tokens: 0,
    lessons: Array.from({ length: processes }, () => []),
    next: position,
  };
  for (let i = 0; i < steps; i++) {
    const step = position.step + i + 1;
    const done = shareDone(budget, step - 1, position.seconds + i * (secondsPerStep ?? 0));
    for (const lessons of stretch.lessons) {
      const { batch, next } = await feed.next();
      lessons.push({ batch, step, rate: learningRate(optimiser, budget.decay, step, done) });
      stretch.tokens += batch.labels.length;
      stretch.next = next;
    }
  }
  return stretch;
}
