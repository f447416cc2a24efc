import type { Page } from '@playwright/test';
import type { Fault } from './static-server.ts';

/** Sends this share of a file, and drops the connection. */
export const cutAt =
  (share: number): Fault =>
  (response, content) => {
    response.writeHead(200, { 'content-length': content.length }).flushHeaders();
    response.write(content.subarray(0, Math.min(content.length - 1, Math.floor(share * content.length))), () =>
      response.destroy(),
    );
  };

export const neverAnswer: Fault = () => {};

/** Each with part of what the app should say about it. */
export const DOWNLOAD_FAULTS: Record<string, [Fault, string]> = {
  'a cut connection': [cutAt(0.4), 'Connect to the internet'],
  'a truncated file': [(response, content) => response.end(content.subarray(0, -7)), 'was not the translator'],
  'a flipped bit': [(response, content) => response.end(content.fill(content[0] ^ 1, 0, 1)), 'was not the translator'],
  'a 404': [(response) => response.writeHead(404).end(), 'could not send'],
  'a 500': [(response) => response.writeHead(500).end(), 'could not send'],
  'a captive portal': [
    (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in</h1>'),
    'sign in first',
  ],
};

/** Does to the first stored file of the active pack what a failing disk or a partial eviction would. */
export function harmStoredShard(page: Page, harm: 'damage' | 'evict'): Promise<void> {
  return page.evaluate(async (how) => {
    const opening = indexedDB.open('bolsillo-packs');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(['manifests', 'files'], 'readwrite');
    const [active, files] = [transaction.objectStore('manifests').get('active'), transaction.objectStore('files')];
    active.onsuccess = () => {
      const file = active.result?.files.at(-1);
      if (file && how === 'damage') files.put(new ArrayBuffer(file.size), file.sha256);
      else if (file) files.delete(file.sha256);
    };
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }, harm);
}

export function evictPack(page: Page): Promise<unknown> {
  return page.evaluate(
    () => new Promise((resolve) => indexedDB.deleteDatabase('bolsillo-packs').addEventListener('success', resolve)),
  );
}

/** Removes from the app's cache the files whose URL holds `part`. */
export function evictAppFiles(page: Page, part: string): Promise<void> {
  return page.evaluate(async (wanted) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')));
    for (const request of await cache.keys()) if (request.url.includes(wanted)) await cache.delete(request);
  }, part);
}

/** Leaves `spare` bytes of quota, or lifts the limit. It holds while this page is open. */
export async function limitStorage(page: Page, url: string, spare?: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(url);
  const { usage } = await session.send('Storage.getUsageAndQuota', { origin });
  await session.send('Storage.overrideQuotaForOrigin', {
    origin,
    quotaSize: spare === undefined ? undefined : usage + spare,
  });
}

/** Ends the translation worker with no event, as the system does. Resolves when a new one has started. */
export async function killWorker(page: Page): Promise<void> {
  const replaced = page.waitForEvent('worker');
  await page.workers()[0].evaluate(() => void setTimeout(() => close()));
  await replaced;
}
