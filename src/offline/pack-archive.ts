/** A pack as one file: a ZIP of its folder. */
import { unzipSync, zipSync } from 'fflate';
import { isIntact } from '../pack/files.ts';
import { MANIFEST_NAME } from '../pack/manifest.ts';
import type { Pack } from '../pack/pack.ts';
import { readManifest } from './fetch-manifest.ts';

const MAX_MEGABYTES = 100;

export function toArchive({ manifest, files }: Pack): Blob {
  const entries = Object.fromEntries([...files].map(([name, bytes]) => [name, new Uint8Array(bytes)]));
  const archive = zipSync({ [MANIFEST_NAME]: new TextEncoder().encode(JSON.stringify(manifest)), ...entries });
  return new Blob([archive as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}

/** Also reads an archive that someone made of a pack's folder. */
export async function fromArchive(archive: Blob): Promise<Pack> {
  const fits = (size: number): true => {
    if (size > MAX_MEGABYTES * 1e6) throw new Error(`It holds more than ${MAX_MEGABYTES} MB`);
    return true;
  };
  fits(archive.size);
  let unpacked = 0;
  const entries = unzipSync(new Uint8Array(await archive.arrayBuffer()), {
    filter({ originalSize }) {
      unpacked += originalSize;
      return fits(unpacked);
    },
  });
  const read = (name: string): ArrayBuffer => {
    const path = Object.keys(entries).find((key) => `/${key}`.endsWith(`/${name}`));
    if (!path) throw new Error(`It lacks ${name}`);
    return entries[path].slice().buffer;
  };
  const manifest = readManifest(read(MANIFEST_NAME), 'file');
  const files = new Map<string, ArrayBuffer>();
  for (const file of manifest.files) {
    const bytes = read(file.name);
    if (!(await isIntact(file, bytes))) throw new Error(`Its ${file.name} is damaged`);
    files.set(file.name, bytes);
  }
  return { manifest, files };
}
