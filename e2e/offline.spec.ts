import { readFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM } from './support/chromium.ts';
import { expect, swap, test, translate, visit } from './support/fixtures.ts';
import type { Fault } from './support/static-server.ts';

const { files } = JSON.parse(readFileSync('public/packs/manifest.json', 'utf8'));
const shard = files[4];
const packRequests = (urls: string[]): string[] => urls.flatMap((url) => url.split('/packs/')[1] ?? []);

async function expectNotReady(page: Page, message: string): Promise<void> {
  await expect(page.getByRole('alert')).toContainText(message);
  await expect(page.getByTestId('offline-ready')).toHaveCount(0);
}

async function retry(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByTestId('offline-ready')).toBeVisible();
}

test('after one visit it translates both ways, with the server stopped and the browser restarted', async ({
  server,
}, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath('profile'), CHROMIUM);
  const home = await launch();
  const first = await home.newPage();
  await visit(first, server.url);
  const session = await home.newCDPSession(first);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await home.close();
  server.stop();
  console.log(`The first visit transferred ${server.bytesSent} bytes.`);
  expect(server.bytesSent).toBeLessThan(12e6);

  const abroad = await launch();
  const page = await abroad.newPage();
  await visit(page, `${server.url}?from=home-screen`);
  expect(await translate(page, 'I need a doctor.')).toMatch(/^Necesito .*(médico|doctor)\.$/);
  await swap(page);
  expect(await translate(page, 'El museo abre a las 9:30.')).toBe('The museum opens at 9:30.');
  await abroad.close();
});

test('the download shows its size and progress, and text typed meanwhile is translated', async ({ page, server }) => {
  const held = new Promise<() => void>((resolve) =>
    server.faults.set(shard.name, (response, content) => resolve(() => response.end(content))),
  );
  await page.goto(server.url);
  const release = await held;
  await expect(page.getByText(/Downloading the translator: [1-9]\.\d\sMB of \d+\.\d\sMB/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByTestId('offline-ready')).toHaveCount(0);
  await page.getByTestId('source').fill('water');
  release();
  await expect(page.getByTestId('translation')).toHaveText('agua');
});

const SHARD_FAULTS: [string, Fault, string][] = [
  ['a flipped bit', (response, content) => response.end(content.fill(content[9] ^ 1, 9, 10)), 'was not the translator'],
  ['a server error', (response) => response.writeHead(500).end(), 'could not send'],
  [
    'a cut connection',
    (response, content) => response.write(content.subarray(0, 999), () => response.destroy()),
    'Connect to the internet',
  ],
];
for (const [name, fault, message] of SHARD_FAULTS) {
  test(`${name} is reported, and trying again fetches only what is missing`, async ({ page, server }) => {
    server.faults.set(shard.name, fault);
    await page.goto(server.url);
    await expectNotReady(page, message);
    server.faults.clear();
    server.requests.length = 0;
    await retry(page);
    expect(packRequests(server.requests)).toEqual(['manifest.json', ...files.slice(4).map(({ name }) => name)]);
  });
}

test('it is not ready while a file of the app is not cached', async ({ page, server }) => {
  server.faults.set('icon-512', (response) => response.end('<html>Sign in to the Wi-Fi</html>'));
  await page.goto(server.url);
  await expectNotReady(page, 'the app could not be saved');
  expect(await translate(page, 'water')).toBe('agua');
  server.faults.clear();
  await retry(page);
});

test('an evicted file of the app is noticed and fetched again', async ({ app, server }) => {
  await app.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) if (request.url.includes('icon-512')) await cache.delete(request);
  });
  server.faults.set('icon-512', (response) => response.writeHead(404).end());
  await app.reload();
  await expectNotReady(app, 'the app could not be saved');
  server.faults.clear();
  await retry(app);
});

test('a shard damaged in storage is fetched again', async ({ app, server }) => {
  await app.evaluate(async ({ sha256, size }) => {
    const opening = indexedDB.open('bolsillo-packs');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('files', 'readwrite');
    transaction.objectStore('files').put(new ArrayBuffer(size), sha256);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, shard);
  server.requests.length = 0;
  await visit(app, server.url);
  expect(packRequests(server.requests)).toEqual(['manifest.json', shard.name]);
});

test('with no room for the pack it translates, and says that it is not ready', async ({ page, context, server }) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(server.url).origin, quotaSize: 4e6 });
  await page.goto(server.url);
  await expectNotReady(page, 'the translator could not be saved');
  expect(await translate(page, 'water')).toBe('agua');
});
