import { MANIFEST_NAME, type Manifest, NewerFormatError, parseManifest } from '../pack/manifest.ts';
import { fetchBytes } from './download.ts';
import { PackError, type Problem } from './problems.ts';

export function readManifest(bytes: BufferSource, otherwise: Problem): Manifest {
  try {
    return parseManifest(bytes);
  } catch (error) {
    throw new PackError(error instanceof NewerFormatError ? 'newer' : otherwise, (error as Error).message);
  }
}

export async function fetchManifest(folder: string): Promise<Manifest> {
  return readManifest(await fetchBytes(new URL(MANIFEST_NAME, folder)), 'damaged');
}
