import { nameOf, readLines } from '../../src/cli/read-lines.ts';
import { isBlank } from '../corpus/pair.ts';
import type { Candidates } from './select.ts';

/** A partition's result carries each pair's place in the pool, so that merging breaks ties as one run would. */
export function partitionLines({ lines, numbers }: Candidates): string[] {
  return lines.map((line, i) => `${line}\t${numbers[i] + 1}`);
}

export async function readPartitions(paths: readonly string[]): Promise<Candidates> {
  const rows: { line: string; number: number }[] = [];
  for (const path of paths) {
    let lineNumber = 0;
    for await (const lines of readLines(path)) {
      for (const text of lines) {
        lineNumber++;
        if (isBlank(text)) continue;
        const [, line, place] = /^([^\t]+\t[^\t]+)\t(\d+)$/.exec(text) ?? [];
        if (!line) throw new Error(`${nameOf(path)}, line ${lineNumber}: not the output of select --partition`);
        rows.push({ line, number: Number(place) - 1 });
      }
    }
  }
  rows.sort((a, b) => a.number - b.number);
  return { lines: rows.map(({ line }) => line), numbers: rows.map(({ number }) => number) };
}
