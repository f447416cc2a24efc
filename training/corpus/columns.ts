import { sideNamer } from './language-names.ts';
import { isBlank, type Languages, SIDES } from './pair.ts';

export interface Columns {
  /** The column of each language. */
  sides: [number, number];
  header: string[];
  /** How many rows of title and header come before the pairs. */
  skip: number;
}

const HEADER_WITHIN = 10;
const ROLES = [/^(?:source|src|original|origen)$/i, /^(?:target|tgt|trg|translation|traducci[oó]n|destino)$/i];

/** A header cell without the words that say nothing: "en_text" is "en", and "Spanish (Mexico)" is "Spanish". */
const gist = (cell: string): string =>
  cell.replace(/^(?:text|sentence)[ _-]|[ _-](?:text|sentence)$|\(.*\)/gi, '').trim();

/**
 * Finds the two texts among a table's columns: by a header that names the languages or says source
 * and target, or else the first two columns with words, which passes over Tatoeba's sentence numbers.
 */
export function findColumns(rows: readonly string[][], languages: Languages): Columns {
  const sideOf = sideNamer(languages);
  const finders = [
    (cell: string, side: number): boolean => sideOf(gist(cell)) === side,
    (cell: string, side: number): boolean => ROLES[side].test(gist(cell)),
  ];
  for (const [index, row] of rows.slice(0, HEADER_WITHIN).entries()) {
    const header = row.map((cell) => cell.trim());
    for (const names of finders) {
      const [first, second] = SIDES.map((side) => header.findIndex((cell) => names(cell, side)));
      if (first >= 0 && second >= 0) return { sides: [first, second], header, skip: index + 1 };
    }
  }
  const isFull = (row: readonly string[]): boolean => row.filter((cell) => !isBlank(cell)).length > 1;
  const full = rows.filter(isFull);
  const width = full.reduce((most, row) => Math.max(most, row.length), 0);
  const wordy = Array.from({ length: width }, (_, column) => column).filter(
    (column) => 2 * full.filter((row) => /\p{L}/u.test(row[column] ?? '')).length > full.length,
  );
  const title = Math.max(
    0,
    rows.findIndex((row) => row.length > 1),
  );
  return { sides: wordy.length > 1 ? [wordy[0], wordy[1]] : [0, 1], header: [], skip: title };
}
