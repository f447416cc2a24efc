import { isIntact, totalSize } from '../pack/files.ts';
import type { PackFile } from '../pack/manifest.ts';
import { PackError } from './problems.ts';

/** A slow download may take as long as it needs; only silence ends it. */
const STALL_MS = 20_000;
const RETRY_DELAYS_MS = [500, 2000];

export async function fetchBytes(url: URL, onBytes?: (received: number) => void): Promise<ArrayBuffer> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watch = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error('the server went silent')), STALL_MS);
  };
  try {
    watch();
    // The caller keeps the file. A copy in the HTTP cache would take the room twice, and could be the bad one.
    const response = await fetch(url, { cache: 'no-store', signal: stall.signal });
    if (!response.ok || !response.body) throw new PackError('server', `${url.pathname}: HTTP ${response.status}`);
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        watch();
        received += chunk.length;
        onBytes?.(received);
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw error instanceof PackError ? error : new PackError('network', `${url.pathname}: ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}

export async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await attempt();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return attempt();
}

export interface DownloadProgress {
  received: number;
  total: number;
}

/** Fetches files one by one, and hands each to `keep` only if it matches its size and hash. */
export async function downloadFiles(
  folder: string,
  files: readonly PackFile[],
  keep: (file: PackFile, bytes: ArrayBuffer) => Promise<unknown>,
  onProgress: (progress: DownloadProgress) => void,
): Promise<void> {
  const total = totalSize(files);
  for (const [index, file] of files.entries()) {
    const before = totalSize(files.slice(0, index));
    const report = (received: number): void => onProgress({ received: before + Math.min(received, file.size), total });
    report(0);
    const bytes = await withRetries(async () => {
      const fetched = await fetchBytes(new URL(file.name, folder), report);
      if (await isIntact(file, fetched)) return fetched;
      throw new PackError('damaged', `${file.name} does not match the manifest`);
    });
    await keep(file, bytes);
  }
}
