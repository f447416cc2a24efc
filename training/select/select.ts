import { statSync } from 'node:fs';
import { nameOf, STDIN } from '../../src/cli/read-lines.ts';
import { type Languages, type Pair, toLine } from '../corpus/pair.ts';
import { readPairs } from '../corpus/read.ts';
import { readTexts } from '../corpus/read-texts.ts';
import { chooseGreedily } from './greedy.ts';
import { indexNgrams, type NgramIndex } from './ngram-index.ts';
import { selectInPartitions } from './partitions.ts';
import { Pool } from './pool.ts';
import { Lengths, type Report, summarise } from './report.ts';
import type { Selection } from './settings.ts';

/** What the first pass chose, in pool order: each pair as a TSV line, with its number in the pool. */
export interface Candidates {
  lines: string[];
  numbers: ArrayLike<number>;
  /** What they were chosen from, if that is known. */
  before?: Report['before'];
}

const toPair = (line: string): Pair => line.split('\t') as [string, string];

export async function indexInDomain(path: string, languages: Languages, order: number): Promise<NgramIndex> {
  return indexNgrams(
    (await readTexts(path, languages)).map(([source]) => source),
    order,
  );
}

/** The first pass, over the `wanted` partitions. It reads the pool twice, so as never to hold its text. */
export async function firstPass(
  paths: readonly string[],
  languages: Languages,
  index: NgramIndex,
  selection: Selection,
  wanted: readonly number[] = Array.from({ length: selection.partitions }, (_, partition) => partition),
): Promise<Candidates> {
  const pipe = paths.find((path) => path === STDIN || statSync(path, { throwIfNoEntry: false })?.isFIFO());
  if (pipe) throw new Error(`The pool is read twice, so it must be a file, and ${nameOf(pipe)} is a pipe`);
  const { numbers, counts } = await selectInPartitions(readPairs(paths, languages), index, selection, wanted);

  const lengths = new Lengths();
  const lines: string[] = [];
  let number = 0;
  for await (const pairs of readPairs(paths, languages)) {
    const found: string[] = [];
    for (const pair of pairs) {
      lengths.add(pair);
      if (number++ === numbers[lines.length + found.length]) found.push(toLine(pair));
    }
    // Joining copies the lines. As slices of the text that was read, they would keep all of it in memory.
    if (found.length > 0) for (const line of found.join('\n').split('\n')) lines.push(line);
  }
  return { lines, numbers, before: summarise(lengths, counts, index, selection.threshold) };
}

/** The second pass, over what the partitions chose. Gives TSV lines, best first. */
export function secondPass(
  candidates: Candidates,
  index: NgramIndex,
  { threshold, equation }: Selection,
): { lines: string[]; report: Report } {
  const gather = (lines: readonly string[]): { pool: Pool; summary: Report['before'] } => {
    const [pool, lengths] = [new Pool(index), new Lengths()];
    lines.forEach((line, number) => {
      const pair = toPair(line);
      pool.add(pair[0], number);
      lengths.add(pair);
    });
    return { pool, summary: summarise(lengths, pool.counts, index, threshold) };
  };
  const { pool, summary } = gather(candidates.lines);
  const lines = Array.from(chooseGreedily(pool, threshold, equation), (number) => candidates.lines[number]);
  return { lines, report: { before: candidates.before ?? summary, after: gather(lines).summary } };
}
