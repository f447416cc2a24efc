import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MANIFEST_NAME, parseManifest } from '../pack/manifest.ts';
import { isIntact, type Pack } from '../pack/pack.ts';

export const SHIPPED_PACK = fileURLToPath(new URL('../../public/packs', import.meta.url));

export async function readPack(folder: string): Promise<Pack> {
  const read = async (name: string): Promise<ArrayBuffer> => {
    const bytes = await readFile(join(folder, name)).catch((cause: Error) => {
      throw new Error(`${folder} does not hold a whole pack: ${cause.message}`, { cause });
    });
    return new Uint8Array(bytes).buffer;
  };
  const manifest = parseManifest(await read(MANIFEST_NAME));
  const entries = manifest.files.map(async (file) => {
    const bytes = await read(file.name);
    if (!(await isIntact(file, bytes)))
      throw new Error(`${join(folder, file.name)} is damaged: it does not match the manifest`);
    return [file.name, bytes] as const;
  });
  return { manifest, files: new Map(await Promise.all(entries)) };
}
