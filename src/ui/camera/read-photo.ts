import { createWorker, OEM, PSM, type Worker } from 'tesseract.js';
import { CAMERA_FOLDER } from './camera-files.ts';
import { evenLight, type Grey, tiltOf, toGrey } from './clean-image.ts';
import { framed, type Reading } from './frame.ts';
import { TESSERACT_NAMES } from './languages.ts';
import { removeLeaders } from './leaders.ts';
import { blankCanvas, levelled, partToRead } from './photo.ts';
import { type Box, toPieces } from './pieces.ts';

let reader: { language: string; worker: Promise<Worker> } | undefined;

function startReader(language: string): Promise<Worker> {
  return new Promise((resolve, reject) => {
    // Left to itself, tesseract.js fetches each of these from a CDN. The language data is gzipped whatever its name.
    const options = {
      workerPath: `${CAMERA_FOLDER}worker.min.js`,
      corePath: `${CAMERA_FOLDER}tesseract-core-simd-lstm.js`,
      langPath: CAMERA_FOLDER,
      gzip: false,
      cacheMethod: 'none',
      workerBlobURL: false,
      errorHandler: reject,
    };
    createWorker(TESSERACT_NAMES[language], OEM.LSTM_ONLY, options).then(resolve, reject);
  });
}

/** Frees the reader's memory, which is more than the translator's. */
export function stopReader(): void {
  reader?.worker.then(
    (worker) => worker.terminate(),
    () => {},
  );
  reader = undefined;
}

const greyOf = (canvas: HTMLCanvasElement): Grey =>
  toGrey((canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height));

function toCanvas({ pixels, width, height }: Grey): HTMLCanvasElement {
  const context = blankCanvas(width, height);
  const image = context.getImageData(0, 0, width, height);
  for (let i = 0; i < pixels.length; i++) image.data[4 * i] = image.data[4 * i + 1] = image.data[4 * i + 2] = pixels[i];
  context.putImageData(image, 0, 0);
  return context.canvas;
}

export async function readPhoto(photo: HTMLCanvasElement, crop: Box, language: string): Promise<Reading> {
  if (reader?.language !== language) stopReader();
  reader ??= { language, worker: startReader(language) };
  const starting = reader.worker;
  const part = partToRead(photo, crop);
  const even = evenLight(greyOf(part));
  const tilt = tiltOf(even);
  const clean = toCanvas(removeLeaders(greyOf(levelled(toCanvas(even), tilt))));
  const worker = await starting;
  // As one block, so that each price stays in its dish's line.
  await worker.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_BLOCK });
  const { data } = await worker.recognize(clean, {}, { blocks: true, text: false });
  const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((paragraph) => paragraph.lines);
  return framed({ picture: levelled(part, tilt, '#0000'), pieces: toPieces(lines.map(({ words }) => words)) });
}
