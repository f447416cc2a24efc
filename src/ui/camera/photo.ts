import type { Box } from './pieces.ts';

/** Enough to crop from. A larger canvas fails on iOS. */
const KEPT_SIDE = 3600;
const READ_SIDE = 1800;
/** Small text reads better enlarged, up to a point. */
const MOST_ENLARGEMENT = 2;

/** A part of a picture, in fractions of its width and height. */
export const WHOLE: Box = { x0: 0, y0: 0, x1: 1, y1: 1 };

export function blankCanvas(width: number, height: number, colour = '#fff'): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas could be made');
  Object.assign(context, { fillStyle: colour, imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, size.width, size.height);
  return context;
}

function drawPart(
  image: ImageBitmap | HTMLCanvasElement,
  { x0, y0, x1, y1 }: Box,
  side: number,
  most: number,
): HTMLCanvasElement {
  const [width, height] = [(x1 - x0) * image.width, (y1 - y0) * image.height];
  const scale = Math.min(most, side / Math.max(width, height));
  const context = blankCanvas(width * scale, height * scale);
  context.drawImage(
    image,
    x0 * image.width,
    y0 * image.height,
    width,
    height,
    0,
    0,
    context.canvas.width,
    context.canvas.height,
  );
  return context.canvas;
}

/** The photo upright, as its EXIF data says, and scaled down. */
export async function openPhoto(file: Blob): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file);
  const canvas = drawPart(bitmap, WHOLE, KEPT_SIDE, 1);
  bitmap.close();
  return canvas;
}

export const partToRead = (photo: HTMLCanvasElement, crop: Box): HTMLCanvasElement =>
  drawPart(photo, crop, READ_SIDE, MOST_ENLARGEMENT);

/** Turned by `-tilt`, on a canvas large enough to lose no corner. */
export function levelled(image: HTMLCanvasElement, tilt: number, colour?: string): HTMLCanvasElement {
  const [sin, cos] = [Math.abs(Math.sin(tilt)), Math.cos(tilt)];
  const context = blankCanvas(image.width * cos + image.height * sin, image.height * cos + image.width * sin, colour);
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.rotate(-tilt);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  return context.canvas;
}
