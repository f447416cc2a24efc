import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { sha256 } from '../src/pack/files.ts';
import { TESSERACT_NAMES } from '../src/ui/camera/languages.ts';

const { resolve } = createRequire(import.meta.url);

const SOURCES = {
  'worker.min.js': 'tesseract.js/dist/worker.min.js',
  'tesseract-core-simd-lstm.js': 'tesseract.js-core/tesseract-core-simd-lstm.js',
  'tesseract-core-simd-lstm.wasm': 'tesseract.js-core/tesseract-core-simd-lstm.wasm',
  // Not named .gz: some hosts would unpack those on the way, and the hash would fail.
  ...Object.fromEntries(
    Object.values(TESSERACT_NAMES).map((name) => [
      `${name}.traineddata`,
      `@tesseract.js-data/${name}/4.0.0_best_int/${name}.traineddata.gz`,
    ]),
  ),
};

/** Serves tesseract.js from our own origin, in a folder named by its content, and tells the page what is in it. */
export async function cameraFiles(): Promise<Plugin> {
  const contents = Object.entries(SOURCES).map(([name, source]) => ({ name, bytes: readFileSync(resolve(source)) }));
  const files = await Promise.all(
    contents.map(async ({ name, bytes }) => ({ name, size: bytes.length, sha256: await sha256(bytes) })),
  );
  const folder = `camera/${(await sha256(Buffer.from(JSON.stringify(files)))).slice(0, 16)}/`;
  return {
    name: 'camera-files',
    config: () => ({ define: { CAMERA_FILES: JSON.stringify({ folder, files }) } }),
    configureServer({ middlewares }) {
      for (const { name, bytes } of contents)
        middlewares.use(`/${folder}${name}`, (_, response) => response.end(bytes));
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'camera/files.json', source: JSON.stringify({ folder, files }) });
      for (const { name, bytes } of contents) this.emitFile({ type: 'asset', fileName: folder + name, source: bytes });
    },
  };
}
