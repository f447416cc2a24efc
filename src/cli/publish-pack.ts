/** A site's packs/ folder: the files of every release, each release's manifest in releases/, and the current manifest. */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isNewer, MANIFEST_NAME, type Manifest, parseManifest } from '../pack/manifest.ts';
import type { Pack } from '../pack/pack.ts';
import { openTranslator } from '../translator/open.ts';
import { readPack, writePackFiles } from './pack-folder.ts';
import { writeAtomically } from './write-atomically.ts';

const RELEASES = 'releases';
const releasePath = (version: string): string => join(RELEASES, `${version}.json`);

const readManifest = async (path: string): Promise<Manifest> => parseManifest(await readFile(path));

/** Makes `pack` the current release, unless it fails its own check. Gives its version. */
export async function publishPack(pack: Pack, folder: string): Promise<string> {
  const { translator } = await openTranslator(pack, ['wasm']);
  translator.dispose();
  const path = join(folder, MANIFEST_NAME);
  const current = existsSync(path) ? await readManifest(path) : undefined;
  if (current) await writeAtomically(join(folder, releasePath(current.version)), await readFile(path));
  // Later than the current release even if this clock is behind, or apps would take it for a stale copy.
  const published = new Date(Math.max(Date.now(), Date.parse(current?.published ?? '1970') + 1)).toISOString();
  await writePackFiles({ ...pack, manifest: { ...pack.manifest, published } }, folder);
  return pack.manifest.version;
}

/** Publishes again an earlier release: `version`, or else the one before the current. */
export async function rollBack(folder: string, version?: string): Promise<string> {
  const current = await readManifest(join(folder, MANIFEST_NAME));
  const names = existsSync(join(folder, RELEASES)) ? await readdir(join(folder, RELEASES)) : [];
  const earlier = (await Promise.all(names.map((name) => readManifest(join(folder, RELEASES, name)))))
    .filter((manifest) => manifest.version !== current.version)
    .sort((a, b) => (isNewer(a, b) ? -1 : 1))
    .map((manifest) => manifest.version);
  const wanted = version ?? earlier[0];
  if (!earlier.includes(wanted)) {
    throw new Error(
      `${folder} has no earlier release${version ? ` ${version}. It has: ${earlier.join(', ') || 'none'}` : ''}`,
    );
  }
  return publishPack(await readPack(folder, releasePath(wanted)), folder);
}
