/** Groups the words that were read into the pieces to translate: a dish, its price, a sentence. */
import { unwrappedLines } from '../../text/lines.ts';

export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export interface ReadWord {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  bbox: Box;
}

export interface Piece {
  text: string;
  box: Box;
  /** How many printed lines it covers. */
  rows: number;
}

/** A piece with most of its characters in less sure words is taken for a picture or a stain. */
const LEGIBLE = 40;
/** In heights of the line. A wider gap parts two columns. */
const GAP = 1.6;
const SIGN_LINES = 5;
const PRICE = /^(?:\p{Sc}|S\/\.?)? ?\d[\d.,]* ?\p{Sc}$|^(?:\p{Sc}|S\/\.?) ?\d[\d.,]*$|^\d+[.,]\d\d$/u;
const LEADER = /^[.·…_-]{2,}|[.·…_-]{2,}$/g;

const height = ({ y0, y1 }: Box): number => y1 - y0;

export function around(boxes: readonly Box[]): Box {
  const all = (key: keyof Box): number[] => boxes.map((box) => box[key]);
  return {
    x0: Math.min(...all('x0')),
    y0: Math.min(...all('y0')),
    x1: Math.max(...all('x1')),
    y1: Math.max(...all('y1')),
  };
}

const textOf = (parts: readonly { text: string }[]): string => parts.map(({ text }) => text).join(' ');

function splitLine(line: readonly ReadWord[]): Piece[] {
  const size = Math.max(...line.map(({ bbox }) => height(bbox)));
  const words = line
    .map((word) => ({ ...word, text: word.text.replace(LEADER, '') }))
    .filter(
      ({ text, confidence }) =>
        /[\p{L}\p{N}\p{Sc}]/u.test(text) || (text.length === 1 && confidence > 85 && text !== '.'),
    );
  const priceWords = [2, 1].find((count) => words.length > count && PRICE.test(textOf(words.slice(-count)))) ?? 0;
  const groups: ReadWord[][] = [];
  words.forEach((word, at) => {
    if (at === 0 || at === words.length - priceWords || word.bbox.x0 - words[at - 1].bbox.x1 > GAP * size)
      groups.push([]);
    groups[groups.length - 1].push(word);
  });
  const isLegible = (group: readonly ReadWord[]): boolean =>
    /[\p{L}\p{N}]{2}|\d/u.test(textOf(group)) &&
    group.reduce((sum, { text, confidence }) => sum + text.length * Math.sign(confidence - LEGIBLE), 0) >= 0;
  return groups
    .filter(isLegible)
    .map((group) => ({ text: textOf(group), box: around(group.map(({ bbox }) => bbox)), rows: 1 }));
}

const joined = (pieces: readonly Piece[]): Piece => ({
  text: textOf(pieces),
  box: around(pieces.map(({ box }) => box)),
  rows: pieces.reduce((sum, { rows }) => sum + rows, 0),
});

/** On a sign, capitals of one size in close lines are one message: NO above PASAR must not be read as two. */
function joinSign(pieces: readonly Piece[]): Piece[] {
  const groups: Piece[][] = [];
  pieces.forEach((piece, at) => {
    const [above, size] = [pieces[at - 1], height(piece.box)];
    const continues =
      above &&
      !/\p{Ll}/u.test(above.text + piece.text) &&
      !/[.!?:]$/.test(above.text) &&
      piece.box.y0 > above.box.y0 + size / 2 &&
      piece.box.y0 - above.box.y1 < size &&
      Math.abs(height(above.box) - size) < size / 2;
    if (continues) groups[groups.length - 1].push(piece);
    else groups.push([piece]);
  });
  return groups.map(joined);
}

export function toPieces(lines: readonly (readonly ReadWord[])[]): Piece[] {
  const rest = lines.flatMap(splitLine);
  const isSign = rest.length <= SIGN_LINES && !rest.some(({ text }) => PRICE.test(text));
  const sentences = unwrappedLines(rest.map(({ text }) => text).join('\n')).flatMap((sentence) => {
    let count = 1;
    while (count < rest.length && textOf(rest.slice(0, count)).length < sentence.length) count++;
    return rest.length > 0 ? joined(rest.splice(0, count)) : [];
  });
  return isSign ? joinSign(sentences) : sentences;
}
