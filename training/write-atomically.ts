import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes a file whole or not at all: a failure or a kill leaves what was there before. */
export async function writeAtomically(path: string, data: Parameters<typeof writeFile>[1]): Promise<void> {
  const partial = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, data, { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
