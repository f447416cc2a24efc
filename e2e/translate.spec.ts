import { expect, swap, test, translate } from './support/fixtures.ts';

test('it translates as you type, and swaps, copies and clears', async ({ app, context, server }) => {
  const [source, translation] = [app.getByTestId('source'), app.getByTestId('translation')];
  server.requests.length = 0;
  await expect(source).toHaveAttribute('lang', 'en');
  await source.pressSequentially('The train is late.');
  await expect(translation).toHaveText(/^El tren .*\.$/);
  await expect(translation).toHaveAttribute('aria-busy', 'false');
  const spanish = await translation.textContent();

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.getByRole('button', { name: 'Copy' }).click();
  await expect(app.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await app.evaluate(() => navigator.clipboard.readText())).toBe(spanish);

  await swap(app);
  await expect(source).toHaveValue(spanish);
  await expect(translation).toHaveText(/^The train /);

  await app.getByRole('button', { name: 'Clear' }).click();
  await expect(translation).toBeEmpty();
  await expect(source).toBeFocused();
  expect(server.requests.filter((url) => !url.endsWith('service-worker.js'))).toEqual([]);
});

test('the newest text wins over a long one in progress', async ({ app }) => {
  const long = Array.from(
    { length: 300 },
    (_, i) => `We walked ${'very '.repeat(i % 9)}far on day ${i.toString(26).replace(/\d/g, 'x')}.`,
  );
  await app.getByTestId('source').fill(long.join(' '));
  expect(await translate(app, 'water')).toBe('agua');
});

test('paragraphs stay, wrapped lines join, and markup stays text', async ({ app }) => {
  expect(await translate(app, 'I would like a\nglass of water.\n\nThank you.')).toMatch(
    /^[^\n]*vaso de agua\.\n\nGracias\.$/,
  );
  expect(await translate(app, 'a <b>red</b> car <img src=x onerror=alert(1)>')).toContain('<b>');
  await expect(app.getByTestId('translation').locator('*')).toHaveCount(0);
});

test('text past the limit is kept, with a message, and the draft survives a reload', async ({ app }) => {
  const text = 'word '.repeat(4001);
  await app.getByTestId('source').fill(text);
  await app.reload();
  await expect(app.getByRole('alert')).toContainText('longer than 20,000 characters');
  await expect(app.getByTestId('source')).toHaveValue(text);
});

test('usted is the default, and tú a switch', async ({ app }) => {
  expect(await translate(app, 'Do you have a pen?')).toMatch(/^¿Tiene /);
  await app.getByRole('radio', { name: 'tú' }).check();
  await expect(app.getByTestId('translation')).toHaveText(/^¿Tienes /);
});

test.describe('a Spanish browser', () => {
  test.use({ locale: 'es-MX' });
  test('starts from Spanish, in Spanish', async ({ app }) => {
    await expect(app.getByTestId('offline-ready')).toHaveText('Listo sin conexión');
    expect(await translate(app, 'agua')).toBe('water');
  });
});
