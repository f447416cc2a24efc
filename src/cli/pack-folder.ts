import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MANIFEST_NAME } from '../pack/manifest.ts';
import { loadPack, type Pack } from '../pack/pack.ts';
import { writeAtomically } from './write-atomically.ts';

export const SHIPPED_PACK = fileURLToPath(new URL('../../public/packs', import.meta.url));

export function readPack(folder: string, manifestName?: string): Promise<Pack> {
  return loadPack(async (name) => new Uint8Array(await readFile(join(folder, name))).buffer, folder, manifestName);
}

/** The manifest goes last, so the folder always holds a whole pack. */
export async function writePackFiles({ manifest, files }: Pack, folder: string): Promise<void> {
  for (const [name, bytes] of files) await writeAtomically(join(folder, name), new Uint8Array(bytes));
  await writeAtomically(join(folder, MANIFEST_NAME), `${JSON.stringify(manifest, null, 1)}\n`);
}
