/** Makes a photo into what an OCR engine expects: dark, level text on even white. */

export interface Grey {
  /** One number a pixel, 0 black to 255 white, row by row. */
  pixels: Uint8ClampedArray;
  width: number;
  height: number;
}

/** The paper's brightness is estimated in this many cells along the longer side. */
const CELLS = 48;
/** In cells. Letters thicker than twice this would be taken for shadow. */
const REACH = 2;
const MOST_TILT = 0.26;
const TILT_STEP = 0.004;

export function toGrey({ data, width, height }: ImageData): Grey {
  const pixels = new Uint8ClampedArray(width * height);
  for (let i = 0; i < pixels.length; i++)
    pixels[i] = 0.3 * data[4 * i] + 0.59 * data[4 * i + 1] + 0.11 * data[4 * i + 2];
  return { pixels, width, height };
}

interface Grid {
  values: Float32Array;
  columns: number;
  cell: number;
}

function cellMeans({ pixels, width, height }: Grey, cell: number): Grid {
  const columns = Math.ceil(width / cell);
  const values = new Float32Array(columns * Math.ceil(height / cell));
  const counts = new Uint32Array(values.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = Math.floor(y / cell) * columns; x < width; x++) {
      const at = row + Math.floor(x / cell);
      values[at] += pixels[y * width + x];
      counts[at]++;
    }
  }
  return { values: values.map((sum, at) => sum / counts[at]), columns, cell };
}

/** Each cell becomes the `extreme` of its neighbourhood. */
function spread(grid: Grid, reach: number, extreme: (a: number, b: number) => number): Grid {
  const { columns } = grid;
  const along = (values: Float32Array, stride: number, length: number): Float32Array =>
    values.map((own, at) => {
      const place = Math.floor(at / stride) % length;
      let result = own;
      for (let i = Math.max(0, place - reach); i <= Math.min(length - 1, place + reach); i++) {
        result = extreme(result, values[at + (i - place) * stride]);
      }
      return result;
    });
  return { ...grid, values: along(along(grid.values, 1, columns), columns, grid.values.length / columns) };
}

/** Ink is the minority, so it skews the differences from the local mean its own way. */
function isLightOnDark(image: Grey, cell: number): boolean {
  const { values, columns } = cellMeans(image, cell);
  let skew = 0;
  for (let y = 0; y < image.height; y += 2) {
    for (let x = 0; x < image.width; x += 2) {
      skew += (image.pixels[y * image.width + x] - values[Math.floor(y / cell) * columns + Math.floor(x / cell)]) ** 3;
    }
  }
  return skew > 0;
}

/** Divides out the light and shadow. Closing (spreading the bright, then the dark) removes letters and keeps a shadow's edge. */
export function evenLight(image: Grey): Grey {
  const { width, height } = image;
  const coarse = Math.ceil(Math.max(width, height) / CELLS);
  const fine = Math.ceil(coarse / 6);
  const light = isLightOnDark(image, 3 * coarse);
  const [paperward, inkward] = light ? [Math.min, Math.max] : [Math.max, Math.min];
  const reach = Math.round((REACH * coarse) / fine);
  const { values, columns } = spread(spread(cellMeans(image, fine), reach, paperward), reach, inkward);
  const ink = new Float32Array(width * height);
  const histogram = new Uint32Array(256);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, row = Math.floor(y / fine) * columns; x < width; x++, at++) {
      const [paper, own] = [values[row + Math.floor(x / fine)] + 8, image.pixels[at] + 8];
      ink[at] = Math.max(0, light ? (own - paper) / (paper + 120) : 1 - own / paper);
      histogram[Math.min(255, Math.round(ink[at] * 128))]++;
    }
  }
  // The strongest ink becomes black, unless there is none and it would only be noise.
  let [strongest, above] = [255, 0];
  while (strongest > 24 && above < ink.length / 500) above += histogram[strongest--];
  const pixels = new Uint8ClampedArray(ink.length);
  for (let at = 0; at < ink.length; at++) pixels[at] = 275 - (275 * 128 * ink[at]) / strongest;
  return { pixels, width, height };
}

/** The slope of the lines of text, in radians: the one along which the ink bunches most. */
export function tiltOf({ pixels, width, height }: Grey): number {
  const ink: number[] = [];
  for (let at = 0; at < pixels.length; at += 7) if (pixels[at] < 110) ink.push(at % width, Math.floor(at / width));
  let best = { tilt: 0, sharpness: 0 };
  for (let tilt = -MOST_TILT; tilt <= MOST_TILT; tilt += TILT_STEP) {
    const rows = new Uint32Array(height + 2 * width);
    const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
    for (let i = 0; i < ink.length; i += 2) rows[(ink[i + 1] * cos - ink[i] * sin + width) >> 2]++;
    const sharpness = rows.reduce((sum, count) => sum + count * count, 0);
    if (sharpness > best.sharpness) best = { tilt, sharpness };
  }
  return best.tilt;
}
