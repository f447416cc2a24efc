import { capitalise, decapitalise } from './casing.ts';
import { WORD } from './normalise.ts';
import { MARK } from './placeholders.ts';

/*
 * Pieces are the units within which subwords merge. Every word is in lower case and starts with a
 * space, so that it is spelled the same way wherever it stands; markers undo both.
 *
 *   ¿Dónde está?   ->   " ¿" + GLUE,  CAPITAL,  " dónde",  " está",  "?"
 */
export const CAPITAL = '\u000e';
export const UPPER = '\u000f';
/** Removes the space that follows it. */
const GLUE = '\b';

const UNIT = new RegExp(`( ?)(?:(${WORD}|${MARK})|([^ \\p{L}\\p{M}${MARK}]+))`, 'gu');
const CASED = new RegExp(`([${CAPITAL}${UPPER}])( ?)(${WORD})?`, 'gu');
const GLUED = new RegExp(`${GLUE} ?`, 'g');

function wordPieces(word: string): string[] {
  const lower = word.toLowerCase();
  if (word === lower) return [` ${word}`];
  const rest = decapitalise(word);
  if (rest !== lower && lower.toUpperCase() === word) return [UPPER, ` ${lower}`];
  return rest !== word && capitalise(rest) === word ? [CAPITAL, ` ${rest}`] : [` ${word}`];
}

/** Cuts normalised, masked text into pieces. A placeholder's piece is `MARK`. */
export function toPieces(text: string): string[] {
  const pieces: string[] = [];
  let afterSymbols = false;
  for (const [all, space, word] of ` ${text}`.matchAll(UNIT)) {
    if (word === undefined) {
      pieces.push(all);
    } else {
      if (!space) pieces.push((afterSymbols ? pieces.pop() : '') + GLUE);
      pieces.push(...(word === MARK ? [MARK] : wordPieces(word)));
    }
    afterSymbols = word === undefined;
  }
  return pieces;
}

/** The inverse of `toPieces`, given the pieces joined. */
export function fromPieces(joined: string): string {
  return joined
    .replaceAll(MARK, ` ${MARK}`)
    .replace(
      CASED,
      (_, marker: string, space: string, word = '') =>
        space + (marker === UPPER ? word.toUpperCase() : capitalise(word)),
    )
    .replace(GLUED, '')
    .trim();
}
