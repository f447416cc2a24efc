import type { DBSchema } from 'idb';
import { isIntact } from '../pack/files.ts';
import { isNewer, type Manifest, type PackFile } from '../pack/manifest.ts';
import { type Pack, packFile } from '../pack/pack.ts';
import { database, ON_DISK } from './database.ts';

interface Schema extends DBSchema {
  /** By SHA-256, so that a file is fetched once however many packs hold it. */
  files: { key: string; value: ArrayBuffer };
  manifests: { key: 'active'; value: Manifest };
}

const BOTH = ['files', 'manifests'] as const;

const use = database<Schema>('bolsillo-packs', 1, (created) => {
  for (const name of BOTH) created.createObjectStore(name);
});

/**
 * The stored files of `wanted`, or else of the active pack, without any that are damaged.
 * One transaction reads them, so another tab's switch cannot mix two packs.
 */
export async function readStored(wanted?: Manifest): Promise<Pack | undefined> {
  const found = await use(async (connection) => {
    const transaction = connection.transaction(BOTH);
    const manifest = wanted ?? (await transaction.objectStore('manifests').get('active'));
    const reads = manifest?.files.map(({ sha256 }) => transaction.objectStore('files').get(sha256)) ?? [];
    const [contents] = await Promise.all([Promise.all(reads), transaction.done]);
    return manifest && { manifest, contents };
  });
  if (!found) return undefined;
  const files = new Map<string, ArrayBuffer>();
  await Promise.all(
    found.manifest.files.map(async (file, index) => {
      const bytes = found.contents[index];
      if (bytes && (await isIntact(file, bytes))) files.set(file.name, bytes);
    }),
  );
  return { manifest: found.manifest, files };
}

/** Keeps a file ahead of its pack, so that a download can resume. */
export function storeFile(file: PackFile, bytes: ArrayBuffer): Promise<unknown> {
  return use((connection) => connection.put('files', bytes, file.sha256));
}

/**
 * Makes `pack` the active one and frees every other file, in one transaction. Unless `force`, it gives way to
 * a later release that another tab has stored, and then answers false.
 */
export function activate(pack: Pack, force: boolean): Promise<boolean> {
  return use(async (connection) => {
    const transaction = connection.transaction(BOTH, 'readwrite', ON_DISK);
    const [files, manifests] = [transaction.objectStore('files'), transaction.objectStore('manifests')];
    const write = async (): Promise<boolean> => {
      const [active, stored] = await Promise.all([manifests.get('active'), files.getAllKeys()]);
      if (!force && active && isNewer(active, pack.manifest)) return false;
      const needed = pack.manifest.files;
      // Another tab may have freed some since they were stored.
      for (const { name, sha256 } of needed)
        if (!stored.includes(sha256)) await files.put(packFile(pack, name), sha256);
      await manifests.put(pack.manifest, 'active');
      // Last, because an exception does not undo the steps before it.
      for (const hash of stored) if (!needed.some(({ sha256 }) => sha256 === hash)) await files.delete(hash);
      return true;
    };
    return (await Promise.all([write(), transaction.done]))[0];
  });
}

export function removeStored(): Promise<unknown> {
  return use((connection) => {
    const transaction = connection.transaction(BOTH, 'readwrite', ON_DISK);
    return Promise.all([...BOTH.map((name) => transaction.objectStore(name).clear()), transaction.done]);
  });
}
