import { MANIFEST_NAME, type Manifest, type PackFile, parseManifest } from '../pack/manifest.ts';
import { isIntact } from '../pack/pack.ts';
import { PackError } from './problems.ts';

/** A slow download may take as long as it needs; only silence ends it. */
const STALL_MS = 20_000;
const RETRY_DELAYS_MS = [500, 2000];

async function fetchBytes(url: URL, onBytes?: (received: number) => void): Promise<ArrayBuffer> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watch = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  try {
    watch();
    // IndexedDB keeps the pack. A copy in the HTTP cache would take the room twice, and could be the bad one.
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

async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await attempt();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return attempt();
}

export function downloadManifest(folder: string): Promise<Manifest> {
  return withRetries(async () => {
    const bytes = await fetchBytes(new URL(MANIFEST_NAME, folder));
    try {
      return parseManifest(bytes);
    } catch (error) {
      throw new PackError('damaged', (error as Error).message);
    }
  });
}

/** Gives the file only if it matches its size and hash. */
export function downloadFile(
  folder: string,
  file: PackFile,
  onBytes: (received: number) => void,
): Promise<ArrayBuffer> {
  return withRetries(async () => {
    const bytes = await fetchBytes(new URL(file.name, folder), onBytes);
    if (!(await isIntact(file, bytes))) throw new PackError('damaged', `${file.name} does not match the manifest`);
    return bytes;
  });
}
