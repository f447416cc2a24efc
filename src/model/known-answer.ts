import type { KnownAnswer } from '../pack/manifest.ts';
import type { Decoder } from './decoder.ts';

const SCORES = 16;
const TOLERANCE = 0.02;

/** The second decoder step's scores for the last few tokens: one pass through every operation. */
export function answerFor(decoder: Decoder, source: number[]): KnownAnswer {
  const last = new Int32Array(SCORES).map((_, i) => decoder.config.vocabulary - SCORES + i);
  const scores = decoder.run([source], last, (step) => {
    step([{ sentence: 0, token: source[0], parent: 0 }]);
    return step([{ sentence: 0, token: source[1], parent: 0 }]).slice();
  });
  return { source, scores: Array.from(scores, (score) => Number(score.toFixed(4))) };
}

/** Some devices start a backend and then compute wrongly: float16 GPUs, and Safari 16.4's SIMD. */
export function checkKnownAnswer(decoder: Decoder, known: KnownAnswer): void {
  const { scores } = answerFor(decoder, known.source);
  if (!scores.every((score, i) => Math.abs(score - known.scores[i]) <= TOLERANCE)) {
    throw new Error("it did not give the pack's known answer");
  }
}
