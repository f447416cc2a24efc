import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

export const STDIN = '-';
const CHUNK_BYTES = 1 << 18;
const MAX_LINE_BYTES = 1 << 24;
const [LF, CR] = [10, 13];

export const nameOf = (path: string): string => (path === STDIN ? 'standard input' : path);

function openBytes(path: string): Readable {
  if (path === STDIN) return process.stdin;
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
}

/** Runs of whole lines, each without its last line end. */
async function* wholeLines(path: string): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  try {
    for await (const chunk of openBytes(path)) {
      const bytes = Buffer.concat([rest, chunk]);
      // A CR at the very end may be half of a CRLF.
      const end = bytes.includes(LF) ? bytes.lastIndexOf(LF) : bytes.subarray(0, -1).lastIndexOf(CR);
      rest = bytes.subarray(end + 1);
      if (end >= 0) yield bytes.subarray(0, end);
      if (rest.length > MAX_LINE_BYTES) throw new Error('a line is longer than 16 MB');
    }
  } catch (cause) {
    throw new Error(`Cannot read ${nameOf(path)}: ${(cause as Error).message}`, { cause });
  }
  if (rest.length > 0) yield rest;
}

/** A CR alone ends a line only where no LF does, as in files from old Macs. */
function splitLines(text: string): string[] {
  if (!text.includes('\r')) return text.split('\n');
  return text.replace(/\r+$/, '').split(text.includes('\n') ? /\r*\n/ : '\r');
}

/** The lines of a UTF-8 file, gzipped if its name ends in .gz, in batches as they arrive. */
export async function* readLines(path: string): AsyncGenerator<string[]> {
  let count = 0;
  for await (const bytes of wholeLines(path)) {
    if (!isUtf8(bytes) || bytes.includes(0)) {
      const bad = splitLines(bytes.toString('latin1')).findIndex(
        (line) => line.includes('\0') || !isUtf8(Buffer.from(line, 'latin1')),
      );
      throw new Error(`${nameOf(path)}, line ${count + bad + 1}: not valid UTF-8. Save the file as UTF-8`);
    }
    const lines = splitLines(count === 0 ? bytes.toString().replace(/^\ufeff/, '') : bytes.toString());
    count += lines.length;
    yield lines;
  }
}

/** The lines that are not blank, one at a time, with their line numbers. */
export async function* filledLines(path: string): AsyncGenerator<[line: string, number: number]> {
  let number = 0;
  for await (const lines of readLines(path)) {
    for (const line of lines) {
      number++;
      if (/\S/.test(line)) yield [line, number];
    }
  }
}

export async function readFilledLines(path: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const [line] of filledLines(path)) lines.push(line);
  return lines;
}
