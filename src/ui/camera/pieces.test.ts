import { expect, test } from 'vitest';
import { toPieces } from './pieces.ts';

/** Reads lines of text as if each character were 10 wide and 20 high. A word with # in it was barely legible. */
function read(...lines: string[]): string[] {
  const words = lines.map((line, row) =>
    [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      text,
      confidence: text.includes('#') ? 10 : 90,
      bbox: { x0: 10 * index, x1: 10 * (index + text.length), y0: 30 * row, y1: 30 * row + 20 },
    })),
  );
  return toPieces(words).map(({ text }) => text);
}

test('dishes, prices and columns stay apart', () => {
  expect(read('Sopa del día 8,50 €', 'Flan..........  $4', 'Té       Café', 'Mesa para 2')).toEqual([
    'Sopa del día',
    '8,50 €',
    'Flan',
    '$4',
    'Té',
    'Café',
    'Mesa para 2',
  ]);
});

test('a sentence or a sign that runs over lines is one piece', () => {
  expect(read('No se puede', 'nadar aquí.', 'Gracias')).toEqual(['No se puede nadar aquí.', 'Gracias']);
  expect(read('NO', 'APARCAR')).toEqual(['NO APARCAR']);
});

test('stains and pictures give nothing', () => {
  expect(read('x#q ~ |', '')).toEqual([]);
});
