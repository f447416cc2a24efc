import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isIntact } from '../pack/files.ts';
import { MANIFEST_NAME, parseManifest } from '../pack/manifest.ts';
import type { Pack } from '../pack/pack.ts';
import { writeAtomically } from './write-atomically.ts';

export const SHIPPED_PACK = fileURLToPath(new URL('../../public/packs', import.meta.url));

export async function readPack(folder: string, manifestName = MANIFEST_NAME): Promise<Pack> {
  const read = async (name: string): Promise<ArrayBuffer> => {
    const bytes = await readFile(join(folder, name)).catch((cause: Error) => {
      throw new Error(`${folder} does not hold a whole pack: ${cause.message}`, { cause });
    });
    return new Uint8Array(bytes).buffer;
  };
  const manifest = parseManifest(await read(manifestName));
  const entries = manifest.files.map(async (file) => {
    const bytes = await read(file.name);
    if (!(await isIntact(file, bytes)))
      throw new Error(`${join(folder, file.name)} is damaged: it does not match the manifest`);
    return [file.name, bytes] as const;
  });
  return { manifest, files: new Map(await Promise.all(entries)) };
}

/** The manifest goes last, so the folder always holds a whole pack. */
export async function writePackFiles({ manifest, files }: Pack, folder: string): Promise<void> {
  for (const [name, bytes] of files) await writeAtomically(join(folder, name), new Uint8Array(bytes));
  await writeAtomically(join(folder, MANIFEST_NAME), `${JSON.stringify(manifest, null, 1)}\n`);
}
