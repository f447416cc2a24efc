import { pipeline, Readable } from 'node:stream';
import { type Info, parse } from 'csv-parse';
import { nameOf, readLines } from '../../src/cli/read-lines.ts';
import { type Columns, findColumns } from './columns.ts';
import { csvOptions, detectDialect } from './dialect.ts';
import { isBlank, type Languages, type OnIncomplete, onOneLine, type Pair } from './pair.ts';

/** Rows to leave out: a regular expression for each of some header columns. */
export type Skip = Readonly<Record<string, string>>;

interface Rows {
  cells: string[][];
  lineOf: (row: number) => number;
}

const FIRST_LINES = 500;
const QUOTED_BATCH = 2000;

/** Batches of lines, of which the first is long enough to judge the file by. */
async function* withLongStart(path: string): AsyncGenerator<string[]> {
  let start: string[] | undefined = [];
  for await (const lines of readLines(path)) {
    const batch: string[] = start ? start.concat(lines) : lines;
    start = start && batch.length < FIRST_LINES ? batch : undefined;
    if (!start) yield batch;
  }
  if (start) yield start;
}

async function* plainRows(batches: AsyncIterable<string[]>): AsyncGenerator<Rows> {
  let before = 0;
  for await (const lines of batches) {
    const first = before + 1;
    before += lines.length;
    yield { cells: lines.map((line) => line.split('\t')), lineOf: (row) => first + row };
  }
}

async function* quotedRows(batches: AsyncIterable<string[]>, delimiter: string, path: string): AsyncGenerator<Rows> {
  const text = Readable.from(batches).map((lines: string[]) => `${lines.join('\n')}\n`);
  const parser = pipeline(text, parse({ ...csvOptions(delimiter), info: true }), () => {});
  const rows = (records: { record: string[]; info: Info }[]): Rows => ({
    cells: records.map(({ record }) => record.map(onOneLine)),
    lineOf: (row) => records[row].info.lines,
  });
  const records = [];
  try {
    for await (const record of parser) if (records.push(record) === QUOTED_BATCH) yield rows(records.splice(0));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw code?.startsWith('CSV_') ? new Error(`${nameOf(path)}: ${message}`, { cause }) : cause;
  }
  yield rows(records);
}

async function* readRows(path: string): AsyncGenerator<Rows> {
  const rest = withLongStart(path);
  const start: string[] = (await rest.next()).value;
  const dialect = detectDialect(start);
  if (!dialect)
    throw new Error(
      `${nameOf(path)} does not hold pairs: it needs two columns, separated by tabs, commas or semicolons`,
    );
  const batches = (async function* (): AsyncGenerator<string[]> {
    yield start;
    yield* rest;
  })();
  yield* dialect.quoted ? quotedRows(batches, dialect.delimiter, path) : plainRows(batches);
}

function skipper(skip: Skip, { header }: Columns, path: string): (cells: readonly string[]) => boolean {
  const tests = Object.entries(skip).map(([name, pattern]) => {
    if (!header.includes(name)) throw new Error(`${nameOf(path)} has no column named ${name}`);
    return { column: header.indexOf(name), pattern: new RegExp(pattern, 'u') };
  });
  return (cells) => tests.some(({ column, pattern }) => pattern.test(cells[column] ?? ''));
}

/** Pairs from a TSV or CSV file. */
export async function* readTable(
  path: string,
  languages: Languages,
  onIncomplete: OnIncomplete,
  skip: Skip = {},
): AsyncGenerator<Pair[]> {
  let columns: Columns | undefined;
  for await (const { cells, lineOf } of readRows(path)) {
    const atStart = columns === undefined;
    columns ??= findColumns(cells.slice(0, FIRST_LINES), languages);
    const skipped = skipper(skip, columns, path);
    const pairs: Pair[] = [];
    for (let row = atStart ? columns.skip : 0; row < cells.length; row++) {
      const pair: Pair = [cells[row][columns.sides[0]] ?? '', cells[row][columns.sides[1]] ?? ''];
      const [noFirst, noSecond] = [isBlank(pair[0]), isBlank(pair[1])];
      if (noFirst !== noSecond) onIncomplete(path, lineOf(row));
      else if (!noFirst && !skipped(cells[row])) pairs.push(pair);
    }
    yield pairs;
  }
}
