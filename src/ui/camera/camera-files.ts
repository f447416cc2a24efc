/** The text reader's optional download. The service worker serves it from its cache. */
import { type DownloadProgress, downloadFiles } from '../../offline/download.ts';
import { CAMERA_CACHE } from '../../offline/messages.ts';
import { explain } from '../../offline/problems.ts';
import { isIntact, totalSize } from '../../pack/files.ts';
import type { PackFile } from '../../pack/manifest.ts';

/** From the build. The folder is named by its content. */
declare const CAMERA_FILES: { folder: string; files: PackFile[] };

export const CAMERA_FOLDER = new URL(CAMERA_FILES.folder, document.baseURI).href;
export const CAMERA_SIZE = totalSize(CAMERA_FILES.files);

async function missing(): Promise<PackFile[]> {
  const lacking = CAMERA_FILES.files.map(async (file) => {
    const cached = await caches.match(CAMERA_FOLDER + file.name, { cacheName: CAMERA_CACHE });
    return cached && (await isIntact(file, await cached.arrayBuffer())) ? [] : file;
  });
  return (await Promise.all(lacking)).flat();
}

export const hasCameraFiles = (): Promise<boolean> =>
  missing().then(
    ({ length }) => length === 0,
    () => false,
  );

export const removeCameraFiles = (): Promise<boolean> => caches.delete(CAMERA_CACHE);

export async function downloadCameraFiles(onProgress: (progress: DownloadProgress) => void): Promise<void> {
  const cache = await caches.open(CAMERA_CACHE).catch(explain('storage'));
  const wanted = await missing();
  const kept = CAMERA_FILES.files.filter((file) => !wanted.includes(file)).map(({ name }) => CAMERA_FOLDER + name);
  // A damaged copy would be served in place of the download, and an earlier release's only takes room.
  for (const { url } of await cache.keys()) if (!kept.includes(url)) await cache.delete(url);
  const keep = ({ name }: PackFile, bytes: ArrayBuffer): Promise<void> => {
    const type = name.endsWith('.js') ? 'text/javascript' : name.endsWith('.wasm') ? 'application/wasm' : '';
    return cache.put(CAMERA_FOLDER + name, new Response(new Blob([bytes], { type }))).catch(explain('storage'));
  };
  await downloadFiles(CAMERA_FOLDER, wanted, keep, onProgress);
}
