import type { Page } from '@playwright/test';
import { release } from '../../test-support/releases.ts';
import { button, comeBack, expectReady, goTo, visit } from '../support/actions.ts';
import { DOWNLOAD_FAULTS } from '../support/faults.ts';
import { expect, expectOffline, expectRunning, test } from '../support/fixtures.ts';
import { NEXT_RELEASE } from '../support/global-set-up.ts';

const script = (page: Page): Promise<string> => page.locator('script[type=module]').getAttribute('src');

async function accept(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').first().click()]);
  await expectReady(page);
}

test('a new release waits for a yes, keeps the draft, and does not download the model again', async ({
  installed,
  server,
}) => {
  const before = await script(installed);
  server.root = NEXT_RELEASE;
  await comeBack(installed);
  await expect(installed.getByText('A new version of the app is ready')).toBeVisible();
  await installed.getByTestId('source').fill('still typing');
  expect(await script(installed)).toBe(before);
  await accept(installed);
  expect(await script(installed)).not.toBe(before);
  await expect(installed.getByTestId('source')).toHaveValue('still typing');
  expect(server.takeShardRequests()).toEqual([]);
  await expectOffline(installed, server, await release(1));
});

test('an old tab beside a new release keeps translating, and offers a reload for what it lacks', async ({
  installed,
  context,
  server,
}) => {
  const before = await script(installed);
  server.root = NEXT_RELEASE;
  await accept(await visit(await context.newPage(), server.url));
  await expect(installed.getByText('A new version of the app is ready')).toBeVisible();
  expect(await script(installed)).toBe(before);
  await installed.getByTestId('source').clear();
  await expectRunning(installed, await release(1));
  await goTo(installed, 'Phrases');
  await expect(installed.getByRole('alert')).toContainText('could not be loaded');
  await accept(installed);
  await expect(installed.getByRole('searchbox')).toBeVisible();
});

test('a half-uploaded app is not offered, and the old one still starts offline', async ({ installed, server }) => {
  server.root = NEXT_RELEASE;
  server.faults.set('assets/history-screen', DOWNLOAD_FAULTS['a 404'][0]);
  await installed.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== 'redundant') await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await expect(button(installed, 'Reload')).toHaveCount(0);
  await expectOffline(installed, server, await release(1));
});
