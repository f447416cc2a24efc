import { statSync } from 'node:fs';
import { nameOf, STDIN } from '../../src/cli/read-lines.ts';
import { type Languages, type Pair, toLine } from '../corpus/pair.ts';
import { readPairs } from '../corpus/read.ts';
import { readTexts } from '../corpus/read-texts.ts';
import { inBatches } from '../corpus/write.ts';
import { chooseGreedily } from './greedy.ts';
import { indexNgrams, type NgramIndex } from './ngram-index.ts';
import { partitionLine, readPartitions } from './partition-files.ts';
import { type FirstPass, selectInPartitions } from './partitions.ts';
import { Pool } from './pool.ts';
import { countNgrams, sentenceNumbers } from './records.ts';
import { Lengths, type Report, summarise } from './report.ts';
import type { Selection } from './settings.ts';

/** The chosen pairs as TSV lines, best first. */
export interface Selected {
  lines: string[];
  report: Report;
}

/** Reads a pool from its start, in batches. */
type PoolReader = () => AsyncIterable<readonly Pair[]> | Iterable<readonly Pair[]>;

/** The pairs at the places `numbers`, in that order. */
async function fetchPairs(
  read: PoolReader,
  numbers: readonly number[],
  size: number,
  lengths?: Lengths,
): Promise<string[]> {
  const ranks = new Int32Array(size).fill(-1);
  numbers.forEach((number, rank) => {
    ranks[number] = rank;
  });
  const lines: string[] = new Array(numbers.length);
  let first = 0;
  for await (const pairs of read()) {
    const own = ranks.subarray(first, first + pairs.length);
    const found = pairs.filter((_, i) => own[i] >= 0);
    for (const pair of found) lengths?.add(pair);
    // Joining copies the lines. As slices of the text that was read, they would keep all of it in memory.
    const copies = found.map(toLine).join('\n').split('\n').values();
    for (const rank of own) if (rank >= 0) lines[rank] = copies.next().value as string;
    first += pairs.length;
  }
  return lines;
}

/** Selection against one in-domain text. A pool is read twice, so that its text is never held. */
export class Selector {
  private constructor(
    private readonly index: NgramIndex,
    private readonly languages: Languages,
    private readonly selection: Selection,
  ) {}

  static async open(inDomain: string, languages: Languages, selection: Selection): Promise<Selector> {
    const sentences = (await readTexts(inDomain, languages)).map(([source]) => source);
    return new Selector(indexNgrams(sentences, selection.order), languages, selection);
  }

  /** Both passes. */
  async select(paths: readonly string[]): Promise<Selected> {
    const read = this.reader(paths);
    const all = Array.from({ length: this.selection.partitions }, (_, partition) => partition);
    return this.secondPass(await selectInPartitions(read(), this.index, this.selection, all), read);
  }

  /** The first pass for one partition, counted from 0, as lines for `merge`. */
  async partition(paths: readonly string[], partition: number): Promise<string[]> {
    const read = this.reader(paths);
    const { records, lengths } = await selectInPartitions(read(), this.index, this.selection, [partition]);
    const numbers = sentenceNumbers(records);
    return (await fetchPairs(read, numbers, lengths.pairs)).map((line, i) => partitionLine(line, numbers[i]));
  }

  /** The second pass, over files of `partition`'s lines. */
  async merge(paths: readonly string[]): Promise<Selected> {
    const pairs = await readPartitions(paths);
    const [pool, lengths] = [new Pool(this.index), new Lengths()];
    pairs.forEach((pair, number) => {
      pool.add(pair[0], number);
      lengths.add(pair);
    });
    const records = pool.records.view();
    return this.secondPass({ records, lengths, counts: this.count(records) }, () => inBatches(pairs));
  }

  private async secondPass(first: FirstPass, read: PoolReader): Promise<Selected> {
    const { index, selection } = this;
    const chosen = chooseGreedily(first.records, index, selection);
    const lengths = new Lengths();
    const lines = await fetchPairs(read, sentenceNumbers(chosen), first.lengths.pairs, lengths);
    const before = summarise(first.lengths, first.counts, index, selection.threshold);
    return { lines, report: { before, after: summarise(lengths, this.count(chosen), index, selection.threshold) } };
  }

  private count(records: Int32Array): Uint32Array {
    return countNgrams(records, new Uint32Array(this.index.orders.length));
  }

  private reader(paths: readonly string[]): () => AsyncIterable<readonly Pair[]> {
    const pipe = paths.find((path) => path === STDIN || statSync(path, { throwIfNoEntry: false })?.isFIFO());
    if (pipe) throw new Error(`The pool is read twice, so it must be a file, and ${nameOf(pipe)} is a pipe`);
    return () => readPairs(paths, this.languages);
  }
}
