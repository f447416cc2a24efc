import { blankCanvas } from './photo.ts';
import { around, type Box, type Piece } from './pieces.ts';

export interface Reading {
  /** The part with the text, level. The pieces' boxes are in its pixels. */
  picture: HTMLCanvasElement;
  pieces: Piece[];
}

/** As a share of the text's width: room for a longer translation, and for a price that was not read. */
const MARGIN = 0.15;

/** Closes in on the text, so that its labels are large enough to read on a phone. */
export function framed({ picture, pieces }: Reading): Reading {
  if (pieces.length === 0) return { picture, pieces };
  const text = around(pieces.map(({ box }) => box));
  const margin = MARGIN * (text.x1 - text.x0);
  const [left, top] = [text.x0, text.y0].map((edge) => Math.round(Math.max(0, edge - margin)));
  const [right, bottom] = [Math.min(picture.width, text.x1 + margin), Math.min(picture.height, text.y1 + margin)];
  const context = blankCanvas(right - left, bottom - top, '#0000');
  context.drawImage(picture, -left, -top);
  const moved = ({ x0, y0, x1, y1 }: Box): Box => ({ x0: x0 - left, y0: y0 - top, x1: x1 - left, y1: y1 - top });
  return { picture: context.canvas, pieces: pieces.map((piece) => ({ ...piece, box: moved(piece.box) })) };
}
