import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Credits, MANIFEST_NAME, packSize, parseManifest } from '../../src/pack/manifest.ts';
import type { Model } from '../../src/pack/model.ts';
import { writeAtomically } from '../write-atomically.ts';
import { buildPack } from './build-pack.ts';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

/**
 * Writes a model as a pack, and gives a summary. The manifest goes last, so the folder always holds a
 * whole pack; then the files that only the replaced pack used are removed.
 */
export async function writePack(model: Model, credits: Credits, folder: string): Promise<string> {
  const path = join(folder, MANIFEST_NAME);
  const replaced = existsSync(path) ? parseManifest(await readFile(path)).files : [];
  const { pack, worst } = await buildPack(model, credits);
  let gzipped = 0;
  for (const [name, bytes] of pack.files) {
    await writeAtomically(join(folder, name), new Uint8Array(bytes));
    gzipped += gzipSync(bytes).length;
  }
  await writeAtomically(path, `${JSON.stringify(pack.manifest, null, 1)}\n`);
  for (const { name } of replaced) if (!pack.files.has(name)) await rm(join(folder, name), { force: true });
  return [
    `Wrote pack ${pack.manifest.version} to ${folder}: ${megabytes(packSize(pack.manifest))}, ${megabytes(gzipped)} gzipped.`,
    `Worst quantisation error: ${(100 * worst.error).toFixed(2)}% in ${worst.entry.name}.`,
  ].join('\n');
}
