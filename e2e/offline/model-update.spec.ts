import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { rollBack } from '../../src/cli/publish-pack.ts';
import { changedFiles, release } from '../../test-support/releases.ts';
import { button, comeBack, inSettings, visit } from '../support/actions.ts';
import { DOWNLOAD_FAULTS } from '../support/faults.ts';
import { expect, expectOffline, expectRunning, test } from '../support/fixtures.ts';
import type { StaticServer } from '../support/static-server.ts';

async function update(page: Page): Promise<void> {
  await comeBack(page);
  await button(page, 'Update').click();
}

/** The update failed with this message, and the first pack still works, online and off. */
async function expectKept(page: Page, server: StaticServer, message: string): Promise<void> {
  await expect(page.getByRole('alert')).toContainText(message);
  await expect(page.getByRole('alert')).toContainText('still works offline');
  await expectRunning(page, await release(1));
  await expectOffline(page, server, await release(1));
}

function storedHashes(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const done = (request: IDBRequest) =>
      new Promise<never>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database: IDBDatabase = await done(indexedDB.open('bolsillo-packs'));
    return done(database.transaction('files').objectStore('files').getAllKeys());
  });
}

function editManifest(server: StaticServer, change: object): void {
  server.faults.set('packs/manifest', (response, content) =>
    response.end(JSON.stringify({ ...JSON.parse(String(content)), ...change })),
  );
}

test('an update shows its size, fetches only changed shards, and frees the old ones after the switch', async ({
  installed,
  server,
  publish,
}) => {
  const [first, next] = [await release(1), await publish(2)];
  const changed = changedFiles(first, next);
  expect(next.answer).not.toBe(first.answer);
  expect(changed.length).toBeLessThan(next.files.size - 1);
  await installed.reload();
  const megabytes = changed.reduce((sum, name) => sum + next.files.get(name).byteLength / 1e6, 0);
  await expect(installed.getByText(`available (${megabytes.toFixed(1)} MB)`)).toBeVisible();
  expect(server.takeShardRequests()).toEqual([]);

  const held = server.hold(changed.at(-1));
  await button(installed, 'Update').click();
  const send = await held;
  await installed.getByTestId('source').clear();
  await expectRunning(installed, first);
  send();
  await expectRunning(installed, next);
  expect(server.takeShardRequests()).toEqual(changed);
  expect(await storedHashes(installed)).toEqual(next.manifest.files.map(({ sha256 }) => sha256).sort());
  await expectOffline(installed, server, next);
});

test('a rollback reaches an app that had updated', async ({ installed, server, publish }) => {
  const next = await publish(2);
  await update(installed);
  await expectRunning(installed, next);
  await rollBack(server.packs);
  await update(installed);
  await expectRunning(installed, await release(1));
});

test('a stale manifest from a CDN is not taken for an update', async ({ installed, server, publish }) => {
  const stale = readFileSync(join(server.packs, 'manifest.json'));
  const next = await publish(2);
  await update(installed);
  await expectRunning(installed, next);
  server.faults.set('packs/manifest', (response) => response.end(stale));
  await inSettings(installed, async (dialog) => {
    await button(dialog, 'Look for updates').click();
    await expect(dialog).toContainText('Checked.');
  });
  await expect(button(installed, 'Update')).toHaveCount(0);
  await expectOffline(installed, server, next);
});

for (const [name, kind] of [
  ['a half-uploaded release', 'a 404'],
  ['a damaged shard', 'a flipped bit'],
]) {
  test(`${name} leaves the old pack working, until it is mended`, async ({ installed, server, publish }) => {
    const [fault, message] = DOWNLOAD_FAULTS[kind];
    const next = await publish(2);
    server.faults.set(changedFiles(await release(1), next).at(-1), fault);
    await update(installed);
    await expectKept(installed, server, message);
    server.faults.clear();
    await button(installed, 'Try again').click();
    await expectRunning(installed, next);
  });
}

test('a pack that fails its known answer is not switched to', async ({ installed, server, publish }) => {
  await publish(2);
  editManifest(server, { knownAnswer: (await release(3)).manifest.knownAnswer });
  await update(installed);
  await expectKept(installed, server, 'failed its test');
});

test('a pack in a newer format is left alone, with a message', async ({ installed, server, publish }) => {
  await publish(2);
  editManifest(server, { format: 99 });
  await comeBack(installed);
  await expectKept(installed, server, 'needs a newer version of this app');
  expect(server.takeShardRequests()).toEqual([]);
});

test('with no room for an update, the old pack stays', async ({ installed, server, publish }) => {
  await publish(2);
  // Chromium remembers the room that it last saw, so a lowered quota would not bite yet.
  await installed.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota is used up', 'QuotaExceededError');
    };
  });
  await update(installed);
  await expectKept(installed, server, 'Free some storage');
});

test('a tab killed in mid-update leaves the old pack, and the update resumes', async ({
  installed,
  context,
  server,
  publish,
}) => {
  const next = await publish(2);
  const last = changedFiles(await release(1), next).at(-1);
  const held = server.hold(last);
  await update(installed);
  await held;
  await installed.close();
  await expectOffline(installed, server, await release(1));
  server.takeShardRequests();
  const tab = await visit(await context.newPage(), server.url);
  await button(tab, 'Update').click();
  await expectRunning(tab, next);
  expect(server.takeShardRequests()).toEqual([last]);
});

test('two tabs that update at once, to different releases, both end on the later', async ({
  installed,
  context,
  server,
  publish,
}) => {
  const other = await visit(await context.newPage(), server.url);
  const held = server.hold(changedFiles(await release(1), await publish(2)).at(-1));
  await update(installed);
  const send = await held;
  const latest = await publish(3);
  await update(other);
  await expectRunning(other, latest);
  send();
  await expectRunning(installed, latest);
  await expectOffline(installed, server, latest);
});

test('two tabs that update at once to the same release both run it', async ({
  installed,
  context,
  server,
  publish,
}) => {
  const tabs = [installed, await visit(await context.newPage(), server.url)];
  const next = await publish(2);
  const held = server.hold(changedFiles(await release(1), next).at(-1));
  await update(tabs[0]);
  const send = await held;
  await update(tabs[1]);
  send();
  for (const tab of tabs) await expectRunning(tab, next);
  await expectOffline(installed, server, next);
});
