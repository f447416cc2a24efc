import { chromium } from '@playwright/test';
import { PROBE, release } from '../../test-support/releases.ts';
import { button, expectNotReady, expectReady, swap, translate, visit } from '../support/actions.ts';
import { CHROMIUM } from '../support/chromium.ts';
import { cutAt, DOWNLOAD_FAULTS, limitStorage, neverAnswer } from '../support/faults.ts';
import { expect, expectOffline, expectRunning, test } from '../support/fixtures.ts';

const shardsOf = async (n: number): Promise<string[]> => [...(await release(n)).files.keys()];

test('after one visit it translates both ways, with the server stopped and the browser restarted', async ({
  server,
}, info) => {
  server.compress = true;
  const launch = () => chromium.launchPersistentContext(info.outputPath('profile'), CHROMIUM);
  const home = await launch();
  const first = await visit(await home.newPage(), server.url);
  const session = await home.newCDPSession(first);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await home.close();
  server.stop();
  expect(server.bytesSent).toBeLessThan(12e6);

  const abroad = await launch();
  const page = await visit(await abroad.newPage(), `${server.url}?from=home-screen`);
  expect(await translate(page, 'I need a doctor.')).toMatch(/^Necesito .*(médico|doctor)\.$/);
  await swap(page);
  expect(await translate(page, 'El museo abre a las 9:30.')).toBe('The museum opens at 9:30.');
  await abroad.close();
});

test('a deep link opens offline', async ({ app, site }) => {
  const tab = await visit(await app.context().newPage(), `${site.url}?utm=1#phrases`);
  await expect(tab.getByRole('searchbox')).toBeVisible();
});

test('on a network that connects but never answers, an installed app starts', async ({ installed, server }) => {
  server.faults.set('', neverAnswer);
  await installed.reload();
  await expectRunning(installed, await release(1));
});

test('a download that stalls is timed out and tried again', async ({ page, server, publish: _ }) => {
  server.hold((await shardsOf(1))[2]);
  await expectRunning(await visit(page, server.url), await release(1));
});

test('the download shows its size and progress, and text typed meanwhile is translated', async ({
  page,
  server,
  publish: _,
}) => {
  const held = server.hold((await shardsOf(1))[3]);
  await page.goto(server.url);
  const send = await held;
  await expect(page.getByText(/Downloading the translator: 1\.\d\sMB of 2\.\d\sMB/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByTestId('offline-ready')).toHaveCount(0);
  await page.getByTestId('source').fill(PROBE);
  send();
  await expect.poll(() => page.getByTestId('translation').textContent()).toBe((await release(1)).answer);
});

test('a download resumes after its tab was closed', async ({ page, context, server, publish: _ }) => {
  const shards = await shardsOf(1);
  const held = server.hold(shards[2]);
  await page.goto(server.url);
  await held;
  await page.close();
  server.takeShardRequests();
  await visit(await context.newPage(), server.url);
  expect(server.takeShardRequests()).toEqual(shards.slice(2));
});

test('every file survives a connection cut at its first, a middle or its last byte', async ({
  page,
  server,
  publish: _,
}) => {
  (await shardsOf(1)).concat('packs/manifest').forEach((name, index) => {
    server.faults.set(
      name,
      (response, content) => server.faults.delete(name) && cutAt([0, 0.37, 1][index % 3])(response, content),
    );
  });
  await expectRunning(await visit(page, server.url), await release(1));
  expect(server.faults.size).toBe(0);
});

for (const [name, [fault, message]] of Object.entries(DOWNLOAD_FAULTS)) {
  test(`${name} is reported, and trying again fetches only what is missing`, async ({ page, server, publish: _ }) => {
    const shards = await shardsOf(1);
    server.faults.set(shards[2], fault);
    await page.goto(server.url);
    await expectNotReady(page, message);
    server.faults.clear();
    server.takeShardRequests();
    await button(page, 'Try again').click();
    await expectRunning(page, await release(1));
    expect(server.takeShardRequests()).toEqual(shards.slice(2));
  });
}

test("a captive portal's page is taken neither for the manifest nor for a file of the app", async ({
  page,
  server,
  publish: _,
}) => {
  for (const part of ['packs/manifest', 'icon-512']) server.faults.set(part, DOWNLOAD_FAULTS['a captive portal'][0]);
  await page.goto(server.url);
  await expectNotReady(page, 'sign in first');
  server.faults.delete('packs/manifest');
  await button(page, 'Try again').click();
  await expectNotReady(page, 'the app could not be saved');
  server.faults.clear();
  await button(page, 'Try again').click();
  await expectReady(page);
  await expectOffline(page, server, await release(1));
});

test('on a data-saving connection it asks first, with the size', async ({ page, server, publish: _ }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  await page.goto(server.url);
  await expect(page.getByText(/may charge for data\. The download is 2\.\d\sMB/)).toBeVisible();
  expect(server.takeShardRequests()).toEqual([]);
  await button(page, 'Download').click();
  await expectRunning(page, await release(1));
});

test('with no room for the pack it translates, and says that it is not ready', async ({ page, server, publish: _ }) => {
  await limitStorage(page, server.url, 1e6);
  await page.goto(server.url);
  await expectNotReady(page, 'the translator could not be saved');
  expect(await translate(page, PROBE)).toBe((await release(1)).answer);
});
