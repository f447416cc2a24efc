import { filledLines, nameOf } from '../../src/cli/read-lines.ts';
import type { Pair } from '../corpus/pair.ts';

/** A partition's result carries each pair's place in the pool, so that merging breaks ties as one run would. */
export function partitionLine(line: string, number: number): string {
  return `${line}\t${number + 1}`;
}

/** The pairs of all the files, in pool order. */
export async function readPartitions(paths: readonly string[]): Promise<Pair[]> {
  const rows: { pair: Pair; place: number }[] = [];
  for (const path of paths) {
    for await (const [line, number] of filledLines(path)) {
      const [, first, second, place] = /^([^\t]+)\t([^\t]+)\t(\d+)$/.exec(line) ?? [];
      if (!place) throw new Error(`${nameOf(path)}, line ${number}: not the output of select --partition`);
      rows.push({ pair: [first, second], place: Number(place) });
    }
  }
  return rows.sort((a, b) => a.place - b.place).map(({ pair }) => pair);
}
