import { parse } from 'csv-parse/sync';
import { isBlank } from './pair.ts';

/** How a table was saved. Corpora are tab-separated and unquoted; spreadsheets quote. */
export interface Dialect {
  delimiter: string;
  quoted: boolean;
}

const SAMPLE_LINES = 500;
const CELL = /"(?:[^"]|"")*"(?![^\t\n])|[^\t\n]+/g;
const QUOTED_CELL = /^"(?:[^"]|"")*"$/;

export const csvOptions = (delimiter: string): { delimiter: string; relax_quotes: true; relax_column_count: true } => ({
  delimiter,
  relax_quotes: true,
  relax_column_count: true,
});

/** Whether quotes in tab-separated cells are a spreadsheet's, and not part of the text. */
function spreadsheetQuotes(lines: readonly string[]): boolean {
  const cells = lines.join('\n').match(CELL) ?? [];
  const quoted = cells.filter((cell) => QUOTED_CELL.test(cell));
  const bare = cells.filter((cell) => !QUOTED_CELL.test(cell));
  if (quoted.length === 0 || bare.some((cell) => cell.includes('"'))) return false;
  // A doubled quote or a line break settles it. Otherwise all text is quoted, or just the cells with commas.
  return (
    quoted.some((cell) => /["\t\n]/.test(cell.slice(1, -1))) ||
    !bare.some((cell) => /\p{L}/u.test(cell)) ||
    (quoted.every((cell) => cell.includes(',')) && !bare.some((cell) => cell.includes(',')))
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
