import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, goTo, historySources, savePhrase, translate, visit } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

const manage = (page: Page): Promise<void> => page.getByText('Keep, export or delete').click();
const importText = (page: Page, text: string): Promise<void> =>
  page
    .getByLabel('Import')
    .setInputFiles({ name: 'history.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('a text typed with pauses is one entry, which can be searched, deleted and brought back', async ({ app }) => {
  await app.clock.install();
  for (const keys of ['Where i', 's the sta', 'tion?']) {
    await app.getByTestId('source').pressSequentially(keys);
    await expect(app.getByTestId('translation')).toHaveAttribute('aria-busy', 'false');
    await app.clock.fastForward(5000);
  }
  await button(app, 'Clear').click();
  await translate(app, 'Two coffees, please.');
  await goTo(app, 'History');
  await expect(historySources(app)).toHaveText(['Two coffees, please.', 'Where is the station?']);
  await app.getByRole('searchbox').fill('estacion');
  await expect(historySources(app)).toHaveText(['Where is the station?']);
  await button(app, 'Delete').click();
  await expect(historySources(app)).toHaveCount(0);
  await button(app, 'Undo').click();
  await expect(historySources(app)).toHaveText(['Where is the station?']);
});

test('with history off, only saved phrases are kept', async ({ app }) => {
  await goTo(app, 'History');
  await manage(app);
  await app.getByLabel('Keep a history').uncheck();
  await goTo(app, 'Translate');
  await translate(app, 'This is private.');
  await savePhrase(app, 'Keep this one.');
  await goTo(app, 'History');
  await expect(historySources(app)).toHaveText(['Keep this one.']);
});

test('two open tabs lose nothing, and see each other', async ({ app, site }) => {
  const other = await visit(await app.context().newPage(), site.url);
  await Promise.all([savePhrase(app, 'From the first tab.'), savePhrase(other, 'From the second tab.')]);
  await goTo(app, 'History');
  await savePhrase(other, 'One more.');
  await expect
    .poll(async () => (await historySources(app).allTextContents()).sort())
    .toEqual(['From the first tab.', 'From the second tab.', 'One more.']);
});

test('an export imports whole, even twice and with a BOM; its markup stays text; a wrong file changes nothing', async ({
  app,
}) => {
  const text = '<img src=x onerror=alert(1)> "quoted"';
  await savePhrase(app, text);
  await goTo(app, 'History');
  await manage(app);
  const [download] = await Promise.all([app.waitForEvent('download'), button(app, 'Export').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  await button(app, 'Delete').click();
  await expect(historySources(app)).toHaveCount(0);
  await importText(app, exported.replace('"saved": true', '"saved": 3'));
  await expect(app.getByRole('alert')).toContainText(/Nothing was imported.*entries\.0\.saved/);
  await importText(app, exported);
  await importText(app, `\ufeff${exported.replaceAll('\n', '\r\n')}`);
  await expect(app.getByText('Imported 1 entry')).toBeVisible();
  await app.getByRole('radio', { name: 'Saved' }).check();
  await expect(historySources(app)).toHaveText([text]);
  await expect(app.locator('img')).toHaveCount(0);
});
