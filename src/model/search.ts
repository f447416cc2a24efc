import { union } from '../pack/shortlist.ts';
import type { Decoder, Step } from './decoder.ts';

/** One sentence to translate, and what its translation must obey. */
export interface Task {
  /** Its first token also starts the decoder. */
  source: readonly number[];
  /** The tokens that it may use, in rising order. */
  choices: Int32Array;
  end: number;
  maxLength: number;
  /** What it costs, in log-probability, to write `token` after `tokens`. Infinity forbids it. */
  penalty(tokens: readonly number[], token: number): number;
}

export interface Found {
  /** With the end token, unless the search ran out of room. */
  tokens: readonly number[];
  /** The log-probability of each token. */
  scores: readonly number[];
}

interface Hypothesis extends Found {
  sentence: number;
  logProbability: number;
  /** The row of the step that scored its last token. */
  parent: number;
}

/** A hypothesis this far behind the leader, in log-probability, leaves the beam. */
const HOPELESS = 2;
/** Scores this far below the highest add nothing that matters to the softmax's sum. */
const NEGLIGIBLE = 10;

interface Choice {
  token: number;
  score: number;
}

/** The `count` likeliest next tokens after their penalties, best first, with their log-probabilities. */
function bestChoices(
  row: Float32Array,
  columns: Int32Array,
  task: Task,
  tokens: readonly number[],
  count: number,
): Choice[] {
  let highest = -Infinity;
  for (let i = 0; i < columns.length; i++) if (row[columns[i]] > highest) highest = row[columns[i]];
  let sum = 0;
  const likely: number[] = [];
  for (let i = 0; i < columns.length; i++) {
    const below = row[columns[i]] - highest;
    if (below < -NEGLIGIBLE) continue;
    sum += Math.exp(below);
    likely.push(i);
  }
  const total = highest + Math.log(sum);
  const ranked = (indices: Iterable<number>): Choice[] => {
    const best: Choice[] = [];
    let floor = -Infinity;
    for (const i of indices) {
      if (row[columns[i]] - total <= floor) continue;
      const token = task.choices[i];
      const score = row[columns[i]] - total - task.penalty(tokens, token);
      if (score <= floor) continue;
      best.push({ token, score });
      best.sort((a, b) => b.score - a.score).splice(count);
      floor = Math.max(best[0].score - HOPELESS, best[count - 1]?.score ?? -Infinity);
    }
    return best;
  };
  const best = ranked(likely);
  // Where the likely tokens are forbidden or costly, an unlikely one may win.
  return best[0]?.score > HOPELESS - NEGLIGIBLE ? best : ranked(columns.keys());
}

/** Longer translations have more to be unsure about, so finished ones compete by their mean. */
const merit = ({ logProbability, tokens }: Hypothesis): number => logProbability / tokens.length;

/** `columns` gives the place of each task's choices among a step's scores. */
function beamSearch(step: Step, tasks: readonly Task[], columns: readonly Int32Array[], beam: number): Found[][] {
  const finished: Hypothesis[][] = tasks.map(() => []);
  let alive: Hypothesis[] = tasks.map((_, sentence) => ({
    sentence,
    tokens: [],
    scores: [],
    logProbability: 0,
    parent: 0,
  }));
  while (alive.length > 0) {
    const rows = step(
      alive.map(({ sentence, tokens, parent }) => ({
        sentence,
        parent,
        token: tokens.at(-1) ?? tasks[sentence].source[0],
      })),
    );
    const width = rows.length / alive.length;
    const candidates: Hypothesis[][] = tasks.map(() => []);
    alive.forEach(({ sentence, tokens, scores, logProbability }, parent) => {
      const row = rows.subarray(parent * width, (parent + 1) * width);
      for (const { token, score } of bestChoices(row, columns[sentence], tasks[sentence], tokens, beam)) {
        candidates[sentence].push({
          sentence,
          parent,
          tokens: [...tokens, token],
          scores: [...scores, score],
          logProbability: logProbability + score,
        });
      }
    });

    alive = candidates.flatMap((rivals, sentence) => {
      const { end, maxLength } = tasks[sentence];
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
  return finished.map((done) => done.sort((a, b) => merit(b) - merit(a)));
}

/** Searches sources of one length together; a beam of 1 is greedy. Gives each one's translations, best first. */
export function search(decoder: Pick<Decoder, 'run'>, tasks: readonly Task[], beam: number): Found[][] {
  const outputs = union(tasks.map(({ choices }) => choices));
  const columns = tasks.map(({ choices }) => {
    let column = 0;
    return choices.map((token) => {
      while (outputs[column] < token) column++;
      return column;
    });
  });
  const sources = tasks.map(({ source }) => source);
  return decoder.run(sources, outputs, (step) => beamSearch(step, tasks, columns, beam));
}
