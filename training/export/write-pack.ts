import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writePackFiles } from '../../src/cli/pack-folder.ts';
import { totalSize } from '../../src/pack/files.ts';
import { type Credits, MANIFEST_NAME, parseManifest } from '../../src/pack/manifest.ts';
import type { Model } from '../../src/pack/model.ts';
import { buildPack } from './build-pack.ts';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

/** Writes a model as a pack, removes the files that only the replaced pack used, and gives a summary. */
export async function writePack(model: Model, credits: Credits, folder: string, bits?: number): Promise<string> {
  const path = join(folder, MANIFEST_NAME);
  const replaced = existsSync(path) ? parseManifest(await readFile(path)).files : [];
  const { pack, worst } = await buildPack(model, credits, bits);
  await writePackFiles(pack, folder);
  const gzipped = [...pack.files.values()].reduce((total, bytes) => total + gzipSync(bytes).length, 0);
  for (const { name } of replaced) if (!pack.files.has(name)) await rm(join(folder, name), { force: true });
  return [
    `Wrote pack ${pack.manifest.version} to ${folder}: ${megabytes(totalSize(pack.manifest.files))}, ${megabytes(gzipped)} gzipped.`,
    `Worst quantisation error: ${(100 * worst.error).toFixed(2)}% in ${worst.entry.name}.`,
  ].join('\n');
}
