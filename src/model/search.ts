import type { Step } from './decoder.ts';

/** What one sentence's translation must obey. */
export interface Constraints {
  start: number;
  end: number;
  maxLength: number;
  /** What it costs, in log-probability, to write `token` after `tokens`. Infinity forbids it. */
  penalty(tokens: readonly number[], token: number): number;
}

interface Hypothesis {
  sentence: number;
  tokens: readonly number[];
  logProbability: number;
  /** The row of the step that scored its last token. */
  parent: number;
}

/** A hypothesis this far behind the leader, in log-probability, leaves the beam. */
const HOPELESS = 2.5;
/** Scores this far below the highest add nothing that matters to the softmax's sum. */
const NEGLIGIBLE = 12;

function logSumExp(scores: Float32Array): number {
  let highest = -Infinity;
  for (let i = 0; i < scores.length; i++) if (scores[i] > highest) highest = scores[i];
  let sum = 0;
  for (let i = 0; i < scores.length; i++) {
    if (scores[i] > highest - NEGLIGIBLE) sum += Math.exp(scores[i] - highest);
  }
  return highest + Math.log(sum);
}

/** The `count` best tokens after their penalties, best first. */
function bestTokens(
  scores: Float32Array,
  count: number,
  penalty: (token: number) => number,
): { token: number; score: number }[] {
  const best: { token: number; score: number }[] = [];
  let floor = -Infinity;
  for (let token = 0; token < scores.length; token++) {
    if (scores[token] <= floor) continue;
    const score = scores[token] - penalty(token);
    if (score <= floor) continue;
    best.push({ token, score });
    best.sort((a, b) => b.score - a.score).splice(count);
    if (best.length === count) floor = best[count - 1].score;
  }
  return best;
}

/** Longer translations have more to be unsure about, so finished ones compete by their mean. */
const merit = ({ logProbability, tokens }: Hypothesis): number => logProbability / tokens.length;

/** Beam search over a batch; a beam of 1 is greedy. Gives each sentence's tokens, without the end. */
export function search(step: Step, sentences: readonly Constraints[], beam: number): number[][] {
  const finished: Hypothesis[][] = sentences.map(() => []);
  let alive: Hypothesis[] = sentences.map((_, sentence) => ({ sentence, tokens: [], logProbability: 0, parent: 0 }));
  while (alive.length > 0) {
    const scores = step(
      alive.map(({ sentence, tokens, parent }) => ({
        sentence,
        parent,
        token: tokens.at(-1) ?? sentences[sentence].start,
      })),
    );
    const width = scores.length / alive.length;
    const candidates: Hypothesis[][] = sentences.map(() => []);
    alive.forEach(({ sentence, tokens, logProbability }, parent) => {
      const own = scores.subarray(parent * width, (parent + 1) * width);
      const base = beam === 1 ? 0 : logProbability - logSumExp(own);
      for (const { token, score } of bestTokens(own, beam, (token) => sentences[sentence].penalty(tokens, token))) {
        candidates[sentence].push({ sentence, tokens: [...tokens, token], logProbability: base + score, parent });
      }
    });

    alive = candidates.flatMap((rivals, sentence) => {
      const { end, maxLength } = sentences[sentence];
      const done = finished[sentence];
      const leader = Math.max(...[...rivals, ...done].map(({ logProbability }) => logProbability));
      const kept = rivals
        .filter(({ logProbability }) => logProbability >= leader - HOPELESS)
        .sort((a, b) => b.logProbability - a.logProbability)
        .slice(0, beam - done.length);
      const over = ({ tokens }: Hypothesis): boolean => tokens.at(-1) === end || tokens.length >= maxLength;
      done.push(...kept.filter(over));
      return kept.filter((hypothesis) => !over(hypothesis));
    });
  }
  return finished.map((done, sentence) => {
    const { tokens } = done.reduce((best, rival) => (merit(rival) > merit(best) ? rival : best));
    return tokens.filter((token) => token !== sentences[sentence].end);
  });
}
