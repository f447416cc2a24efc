import { type Manifest, packSize } from '../pack/manifest.ts';
import type { Pack } from '../pack/pack.ts';
import { downloadFile, downloadManifest } from './download.ts';
import { PackError } from './problems.ts';
import { PackStore } from './store.ts';

export interface DownloadProgress {
  received: number;
  total: number;
}

export interface Obtained {
  pack: Pack;
  /** False when storage failed. The pack then works until the page is closed. */
  stored: boolean;
}

const ignore = (): undefined => undefined;

async function storedFiles(store: PackStore | undefined, manifest: Manifest): Promise<Map<string, ArrayBuffer>> {
  const files = new Map<string, ArrayBuffer>();
  await Promise.all(
    manifest.files.map(async (file) => {
      const bytes = await store?.read(file).catch(ignore);
      if (bytes) files.set(file.name, bytes);
    }),
  );
  return files;
}

async function install(
  folder: string,
  store: PackStore | undefined,
  onProgress: (progress: DownloadProgress) => void,
): Promise<Obtained> {
  const manifest = await downloadManifest(folder);
  const files = await storedFiles(store, manifest);
  const total = packSize(manifest);
  let stored = store !== undefined;
  const storageFailed = (): void => {
    stored = false;
  };
  for (const file of manifest.files.filter(({ name }) => !files.has(name))) {
    const before = [...files.values()].reduce((sum, bytes) => sum + bytes.byteLength, 0);
    onProgress({ received: before, total });
    const bytes = await downloadFile(folder, file, (received) =>
      onProgress({ received: before + Math.min(received, file.size), total }),
    );
    files.set(file.name, bytes);
    await store?.write(file, bytes).catch(storageFailed);
  }
  if (stored) await store?.activate(manifest).catch(storageFailed);
  return { pack: { manifest, files }, stored };
}

/** The stored pack if every file of it is intact. Otherwise downloads from `folder` whatever is lacking. */
export async function obtainPack(folder: string, onProgress: (progress: DownloadProgress) => void): Promise<Obtained> {
  if (!isSecureContext) throw new PackError('insecure', 'Hashes and service workers need HTTPS');
  const store = await PackStore.open().catch(ignore);
  try {
    const manifest = await store?.activeManifest().catch(ignore);
    const files = manifest && (await storedFiles(store, manifest));
    if (manifest && files?.size === manifest.files.length) return { pack: { manifest, files }, stored: true };
    return await install(folder, store, onProgress);
  } finally {
    store?.close();
  }
}
