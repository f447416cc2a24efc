import { readFileSync } from 'node:fs';
import { PROBE, release } from '../../test-support/releases.ts';
import {
  button,
  comeBack,
  expectNotReady,
  expectReady,
  goTo,
  historySources,
  inSettings,
  translate,
  visit,
} from '../support/actions.ts';
import { evictAppFiles, evictPack, harmStoredShard } from '../support/faults.ts';
import { expect, expectOffline, expectRunning, test } from '../support/fixtures.ts';

test('an evicted pack is noticed offline, and fetched again online', async ({ installed, server }) => {
  server.down = true;
  await evictPack(installed);
  await comeBack(installed);
  await expectNotReady(installed, 'Not ready offline');
  await installed.reload();
  await expectNotReady(installed, 'Connect to the internet');
  server.down = false;
  await button(installed, 'Try again').click();
  await expectRunning(installed, await release(1));
});

test('an evicted file of the app is noticed, and fetched again', async ({ installed, server }) => {
  server.down = true;
  await evictAppFiles(installed, 'history-screen');
  await installed.reload();
  await expectNotReady(installed, 'the app could not be saved');
  server.down = false;
  await button(installed, 'Try again').click();
  await expectReady(installed);
  await expectOffline(installed, server, await release(1));
});

test("with the app's whole cache evicted, it says so offline, and mends itself online", async ({
  installed,
  server,
}) => {
  server.down = true;
  await evictAppFiles(installed, '');
  await installed.reload();
  await expect(installed.getByText('Connect to the internet and open it again')).toBeVisible();
  server.down = false;
  await installed.reload();
  await expectReady(installed);
  expect(server.takeShardRequests()).toEqual([]);
  await expectOffline(installed, server, await release(1));
});

test('a damaged shard is found at start and by the storage screen, and it alone is fetched', async ({
  installed,
  server,
}) => {
  const last = (await release(1)).manifest.files.at(-1).name;
  await harmStoredShard(installed, 'damage');
  await installed.reload();
  await expectRunning(installed, await release(1));
  expect(server.takeShardRequests()).toEqual([last]);
  await harmStoredShard(installed, 'damage');
  await inSettings(installed, async (dialog) => {
    await button(dialog, 'Verify and repair').click();
    await expect(dialog).toContainText('are whole');
  });
  expect(server.takeShardRequests()).toEqual([last]);
});

test('an update survives IndexedDB closing every other connection underneath it', async ({
  installed,
  server,
  publish,
}) => {
  await installed.workers()[0].evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    let calls = 0;
    IDBDatabase.prototype.transaction = function (...details) {
      if (calls++ % 2 === 0) this.close();
      return transaction.apply(this, details);
    };
  });
  const next = await publish(2);
  await comeBack(installed);
  await button(installed, 'Update').click();
  await expectRunning(installed, next);
  await expectOffline(installed, server, next);
});

test('without IndexedDB it translates, and says that nothing is stored', async ({ page, server, publish: _ }) => {
  const refuse = "IDBFactory.prototype.open = () => { throw new DOMException('Blocked', 'SecurityError') }";
  await page.addInitScript(refuse);
  server.faults.set('assets/translate-', (response, content) => response.end(`${refuse};${content}`));
  await page.goto(server.url);
  await expectNotReady(page, 'the translator could not be saved');
  expect(await translate(page, PROBE)).toBe((await release(1)).answer);
  await goTo(page, 'History');
  await expect(page.getByText('History cannot be stored here')).toBeVisible();
});

test('a refusal of persistent storage is said plainly, once, and stays on the storage screen', async ({
  page,
  site,
}) => {
  await page.addInitScript('navigator.storage.persist = async () => false');
  await visit(page, site.url);
  await expect(page.getByRole('note')).toContainText('may erase the translator');
  await button(page, 'Dismiss').click();
  await visit(page, site.url);
  await inSettings(page, (dialog) => expect(dialog).toContainText('may erase the translator'));
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('the pack is saved to one file, removed, and installed from it, all offline', async ({ app }, info) => {
  const path = info.outputPath('pack.zip');
  await inSettings(app, async (dialog) => {
    await expect(dialog.getByTestId('pack-version')).toHaveText(/^\d{4}-.*, \d+\.\d\sMB$/);
    const [download] = await Promise.all([app.waitForEvent('download'), button(dialog, 'Save to a file').click()]);
    await download.saveAs(path);
    await button(dialog, 'Remove the translator').click();
    await button(dialog, 'Yes, remove it').click();
    await expect(dialog.getByTestId('pack-version')).toHaveText('Not installed');
  });
  await app.reload();
  await inSettings(app, async (dialog) => {
    const buffer = readFileSync(path).subarray(0, -99);
    await dialog
      .getByLabel('Install from a file')
      .setInputFiles({ name: 'cut.zip', mimeType: 'application/zip', buffer });
    await expect(dialog.getByRole('alert')).toContainText('does not hold a whole translator');
    await dialog.getByLabel('Install from a file').setInputFiles(path);
    await expect(dialog).toContainText('Installed.');
  });
  await app.reload();
  await expectReady(app);
  expect(await translate(app, 'water')).toBe('agua');
});

test('a removed pack is not downloaded again unasked', async ({ installed, server }) => {
  await inSettings(installed, async (dialog) => {
    for (const name of ['Remove the translator', 'Yes, remove it']) await button(dialog, name).click();
    await expect(dialog.getByTestId('pack-version')).toHaveText('Not installed');
  });
  await installed.reload();
  await expect(installed.getByText(/You removed the translator.*The download is/)).toBeVisible();
  expect(server.takeShardRequests()).toEqual([]);
  await button(installed, 'Download').click();
  await expectRunning(installed, await release(1));
});

test('what format 1 stored in the browser opens whole', async ({ page, server }) => {
  const folder = 'test-support/fixtures';
  const stored = JSON.parse(readFileSync(`${folder}/browser-1.json`, 'utf8'));
  const manifest = JSON.parse(readFileSync(`${folder}/pack-1/manifest.json`, 'utf8'));
  const files = manifest.files.map(({ name, sha256 }) => [sha256, readFileSync(`${folder}/pack-1/${name}`, 'base64')]);
  server.faults.set('packs/', (response) => response.writeHead(404).end());
  await page.goto(`${server.url}camera/files.json`);
  await page.evaluate(
    async ({ stored, manifest, files }) => {
      Object.assign(localStorage, stored.localStorage);
      const create = (name: string, fill: (database: IDBDatabase) => void) =>
        new Promise((resolve) => {
          const opening = indexedDB.open(name, 1);
          opening.onupgradeneeded = () => fill(opening.result);
          opening.onsuccess = () => resolve(opening.result.close());
        });
      await create('bolsillo-packs', (database) => {
        database.createObjectStore('manifests').put(manifest, 'active');
        const store = database.createObjectStore('files');
        for (const [hash, base64] of files)
          store.put(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer, hash);
      });
      await create('bolsillo-history', (database) => {
        const store = database.createObjectStore('entries', { keyPath: stored.historyKey });
        for (const entry of stored.history) store.put(entry);
      });
    },
    { stored, manifest, files },
  );
  await visit(page, server.url);
  await expect(page.getByTestId('source')).toHaveValue('a draft');
  await inSettings(page, async (dialog) => {
    await expect(dialog.getByTestId('pack-version')).toContainText(manifest.version);
    await expect(dialog.getByRole('radio', { name: 'greedy' })).toBeChecked();
  });
  await goTo(page, 'History');
  await expect(historySources(page)).toHaveText(['¿Dónde está el andén?', 'No peanuts, please.']);
  await page.getByRole('radio', { name: 'Saved' }).check();
  await expect(historySources(page)).toHaveText(['No peanuts, please.']);
});
