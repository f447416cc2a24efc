import { readLines } from '../../src/cli/read-lines.ts';
import { isBlank, type OnIncomplete, onOneLine, type Pair, SIDES } from './pair.ts';

/** Pairs from two files that match line for line. Only blank lines may follow the shorter one's end. */
export async function* readMoses(paths: readonly [string, string], onIncomplete: OnIncomplete): AsyncGenerator<Pair[]> {
  const readers = paths.map(readLines);
  const waiting: string[][] = [[], []];
  let done = 0;
  for (;;) {
    for (const side of SIDES) if (waiting[side].length === 0) waiting[side] = (await readers[side].next()).value ?? [];
    const count = Math.min(waiting[0].length, waiting[1].length);
    if (count === 0) break;
    const [first, second] = waiting.map((lines) => lines.splice(0, count));
    const pairs: Pair[] = [];
    for (let i = 0; i < count; i++) {
      const [noFirst, noSecond] = [isBlank(first[i]), isBlank(second[i])];
      if (noFirst !== noSecond) onIncomplete(paths[noFirst ? 0 : 1], done + i + 1);
      else if (!noFirst) pairs.push([onOneLine(first[i]), onOneLine(second[i])]);
    }
    done += count;
    yield pairs;
  }
  const longer = waiting[0].length > 0 ? 0 : 1;
  for (
    let lines = waiting[longer], line = done + 1;
    lines.length > 0;
    lines = (await readers[longer].next()).value ?? []
  ) {
    const extra = lines.findIndex((text) => !isBlank(text));
    if (extra >= 0)
      throw new Error(
        `${paths[longer]}, line ${line + extra}: no partner, because ${paths[1 - longer]} ends at line ${done}`,
      );
    line += lines.length;
  }
}
