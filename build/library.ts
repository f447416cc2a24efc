/** Compiles the command line and the library into lib/, for the npm package. */
import { execSync } from 'node:child_process';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { readPack, SHIPPED_PACK } from '../src/cli/pack-folder.ts';
import { MANIFEST_NAME } from '../src/pack/manifest.ts';

const BINARIES = ['tfjs-backend-wasm.wasm', 'tfjs-backend-wasm-simd.wasm'];

rmSync('lib', { recursive: true, force: true });
execSync('tsc -p src/library', { stdio: 'inherit' });
for (const name of BINARIES)
  copyFileSync(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${name}`, `lib/library/${name}`);

// A bundler copies a file only if its URL is spelled out in full.
const entry = (folder: string, name: string): string => `  '${name}': new URL('${folder}/${name}', import.meta.url),\n`;
const packFiles = [MANIFEST_NAME, ...(await readPack(SHIPPED_PACK)).files.keys()];
const entries = [
  ...BINARIES.map((name) => entry('.', name)),
  ...packFiles.map((name) => entry('../../public/packs', name)),
];
writeFileSync('lib/library/asset-urls.js', `export const ASSET_URLS = {\n${entries.join('')}};\n`);
