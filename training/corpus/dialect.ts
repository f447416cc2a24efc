import { parse } from 'csv-parse/sync';
import { isBlank } from './pair.ts';

/** How a table was saved. Corpora are tab-separated and unquoted; spreadsheets quote. */
export interface Dialect {
  delimiter: string;
  quoted: boolean;
}

const SAMPLE_LINES = 500;
const QUOTED_CELL = /^"(?:[^"]|"")*"$/;

export const csvOptions = (delimiter: string): { delimiter: string; relax_quotes: true; relax_column_count: true } => ({
  delimiter,
  relax_quotes: true,
  relax_column_count: true,
});

/** Whether quotes in tab-separated cells are a spreadsheet's, and not part of the text. */
function spreadsheetQuotes(lines: readonly string[]): boolean {
  const cells = lines.flatMap((line) => line.split('\t')).filter((cell) => !isBlank(cell));
  const quoted = cells.filter((cell) => cell.includes('"'));
  if (quoted.length === 0 || !quoted.every((cell) => QUOTED_CELL.test(cell))) return false;
  const needed = (cell: string): boolean => /[,"]/.test(cell.slice(1, -1));
  return (
    quoted.some((cell) => cell.slice(1, -1).includes('""')) ||
    cells.every((cell) => QUOTED_CELL.test(cell) || !/\p{L}/u.test(cell)) ||
    (quoted.every(needed) && cells.every((cell) => !cell.includes(',') || QUOTED_CELL.test(cell)))
  );
}

/** The share of rows that have the commonest number of columns, if that is two or more. */
function regularity(lines: readonly string[], delimiter: string): number {
  const rows = parse(lines.join('\n'), { ...csvOptions(delimiter), skip_records_with_error: true });
  const widths = new Map<number, number>();
  for (const { length } of rows) if (length > 1) widths.set(length, (widths.get(length) ?? 0) + 1);
  // In prose a space follows every comma; between columns none does.
  const prose = rows.every((row) => row.slice(1).every((cell) => cell.startsWith(' ')));
  return prose && delimiter === ',' ? 0 : Math.max(0, ...widths.values()) / rows.length;
}

/** The dialect of a file's first lines, or undefined if they are not a table. */
export function detectDialect(firstLines: readonly string[]): Dialect | undefined {
  const lines = firstLines.slice(0, SAMPLE_LINES).filter((line) => !isBlank(line));
  if (2 * lines.filter((line) => line.includes('\t')).length >= lines.length) {
    return { delimiter: '\t', quoted: spreadsheetQuotes(lines) };
  }
  const [best] = [';', '|', ',']
    .map((delimiter) => ({ delimiter, share: regularity(lines, delimiter) }))
    .sort((a, b) => b.share - a.share);
  return best.share > 0.6 ? { delimiter: best.delimiter, quoted: true } : undefined;
}
