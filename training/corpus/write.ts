import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline as chain, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { writeAtomically } from '../../src/cli/write-atomically.ts';
import { type Pair, toLine } from './pair.ts';

type Batches<T> = AsyncIterable<readonly T[]> | Iterable<readonly T[]>;

/**
 * Writes lines to a file, gzipped if its name ends in .gz, or else to standard output.
 * Nothing appears until the last line is made, so an error leaves no half-written output.
 */
export async function writeLines(batches: Batches<string>, path?: string): Promise<void> {
  if (path !== undefined) {
    const text = Readable.from(batches).map((lines: string[]) => lines.map((line) => `${line}\n`).join(''));
    return writeAtomically(path, /\.gz$/i.test(path) ? chain(text, createGzip(), () => {}) : text);
  }
  const folder = await mkdtemp(join(tmpdir(), 'bolsillo-'));
  let spooled: Readable;
  try {
    await writeLines(batches, join(folder, 'output'));
    spooled = createReadStream(join(folder, 'output'));
    await new Promise((resolve) => spooled.once('ready', resolve));
  } finally {
    await rm(folder, { recursive: true });
  }
  await pipeline(spooled, process.stdout, { end: false });
}

export function writePairs(batches: Batches<Pair>, path?: string): Promise<void> {
  return writeLines(
    Readable.from(batches).map((pairs: Pair[]) => pairs.map(toLine)),
    path,
  );
}

/** Cuts a long series into batches, since one string cannot hold it all. */
export function* inBatches<T>(items: Iterable<T>): Generator<T[]> {
  const batch: T[] = [];
  for (const item of items) if (batch.push(item) === 10_000) yield batch.splice(0);
  yield batch;
}
