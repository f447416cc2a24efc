import { photograph } from '../../test-support/photos.ts';
import { button, expectReady, goTo, inSettings, savePhrase, translate, visit } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

test('text shared from another app arrives offline, and is in no URL', async ({ app }) => {
  const urls: string[] = [];
  app.on('request', (request) => urls.push(request.url()));
  await app.evaluate(async () => {
    const { action, method, enctype, params } = (await (await fetch('manifest.webmanifest')).json()).share_target;
    const form = Object.assign(document.createElement('form'), { action, method, enctype });
    form.append(Object.assign(document.createElement('input'), { name: params.text, value: 'Thank you.' }));
    document.body.appendChild(form).submit();
  });
  await expect(app.getByTestId('translation')).toHaveText('Gracias.');
  expect(urls.join()).not.toContain('Thank');
  expect(await app.evaluate(() => caches.has('shared'))).toBe(false);
});

test('the share button hands over the translation', async ({ app }) => {
  await app.evaluate('navigator.share = async (data) => { window.shared = data }');
  await translate(app, 'Thank you.');
  await button(app, 'Share').click();
  expect(await app.evaluate('shared')).toEqual({ text: 'Gracias.' });
});

test('each shortcut opens its screen, and Back retraces screens and dialogs', async ({ app }) => {
  const { shortcuts, icons } = await app.evaluate(async () => (await fetch('manifest.webmanifest')).json());
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  const current = app.locator('[aria-current]');
  for (const { name, url } of shortcuts) {
    await app.goto(new URL(url, app.url()).href);
    await expect(current).toHaveText(name);
  }
  await inSettings(app, async () => {});
  await button(app, 'Settings').click();
  await expect(app.getByRole('dialog')).toBeVisible();
  await app.goBack();
  await expect(app.getByRole('dialog')).toHaveCount(0);
  await expect(current).toHaveText(shortcuts.at(-1).name);
  await app.goBack();
  await expect(current).toHaveText(shortcuts.at(-2).name);
});

test("the install button calls the browser's prompt, and iOS gets its steps", async ({ app }) => {
  await app.evaluate(
    "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => { window.prompted = true } }))",
  );
  await inSettings(app, (dialog) => button(dialog, 'Install the app').click());
  expect(await app.evaluate('prompted')).toBe(true);
  await app.evaluate('navigator.standalone = false');
  await inSettings(app, (dialog) => expect(dialog).toContainText('Add to Home Screen'));
});

test("online, no request carries the user's text, and each is a plain GET for a file of ours", async ({
  page,
  context,
  site,
  browser,
}) => {
  const { jpeg } = await photograph(browser, [['Secreto de la casa']], 2, 0);
  const requests: string[] = [];
  context.on('request', (request) =>
    requests.push(`${request.method()} ${request.url()} ${request.postData()} ${Object.values(request.headers())}`),
  );
  await savePhrase(await visit(page, site.url), 'My secret is safe.');
  await button(page, 'Check').click();
  await expect(page.getByTestId('check')).toContainText('secret');
  for (const screen of ['History', 'Phrases', 'Talk']) {
    await goTo(page, screen);
    await expect(page.getByRole('main')).toHaveAccessibleName(screen);
    await page.locator('input[type=search], textarea').first().fill('secret');
  }
  await goTo(page, 'Camera');
  await button(page, 'Download').click();
  await page.getByLabel('Choose photo').setInputFiles({ name: 'secret.jpg', mimeType: 'image/jpeg', buffer: jpeg });
  await expect(page.getByTestId('photo-text')).toHaveValue(/Secreto/);
  await page.reload();
  await expectReady(page);
  expect(requests.length).toBeGreaterThan(30);
  expect(requests.filter((request) => /secret/i.test(request) || !request.startsWith(`GET ${site.url}`))).toEqual([]);
});
