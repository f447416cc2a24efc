import { statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes a file whole or not at all: a failure or a kill leaves what was there before. */
export async function writeAtomically(path: string, data: Parameters<typeof writeFile>[1]): Promise<void> {
  // Renaming would replace a device or a pipe, such as /dev/null, with a file.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFile(path, data);
  const partial = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, data, { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
