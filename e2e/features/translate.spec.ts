import { readFileSync } from 'node:fs';
import { button, swap, translate } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

const DEV = readFileSync('data/test/travel-dev.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t')[0]);

test('it translates as you type, and swaps, copies and clears', async ({ app, context }) => {
  const [source, translation] = [app.getByTestId('source'), app.getByTestId('translation')];
  await expect(source).toHaveAttribute('lang', 'en');
  await source.pressSequentially('The train is late.');
  await expect(translation).toHaveText(/^El tren .*\.$/);
  await expect(translation).toHaveAttribute('aria-busy', 'false');
  const spanish = await translation.textContent();

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.getByRole('button', { name: 'Copy' }).click();
  await expect(app.getByText('Copied')).toBeVisible();
  expect(await app.evaluate(() => navigator.clipboard.readText())).toBe(spanish);

  await swap(app);
  await expect(source).toHaveValue(spanish);
  await expect(translation).toHaveText(/^The train /);

  await app.getByRole('button', { name: 'Clear' }).click();
  await expect(translation).toBeEmpty();
  await expect(source).toBeFocused();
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
  await expect(app.getByTestId('translation').locator(':not(mark)')).toHaveCount(0);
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

test('text in the other language brings an offer to swap', async ({ app }) => {
  await translate(app, 'Where is the hotel?');
  await expect(button(app, 'From Spanish?')).toHaveCount(0);
  await translate(app, 'Necesito una habitación para esta noche.');
  await button(app, 'From Spanish?').click();
  await expect(app.getByTestId('translation')).toHaveText('I need a room for tonight.');
});

test('check turns the translation back, and an alternative can take its place', async ({ app }) => {
  await translate(app, 'I need a doctor.');
  await button(app, 'Check').click();
  await expect(app.getByTestId('check')).toHaveText('I need a doctor.');
  await translate(app, 'I lost my ticket. Where can I park the car? The computer is broken.');
  const first = app.getByTestId('alternatives').getByRole('button').first();
  const alternative = await first.textContent();
  await expect(app.getByTestId('translation')).not.toContainText(alternative);
  await first.click();
  await expect(app.getByTestId('translation')).toContainText(alternative);
});

test('doubt is marked on nonsense, and not on a plain sentence', async ({ app }) => {
  await translate(app, 'Where is the train station?');
  await expect(app.locator('mark').or(app.getByText('Not sure of this.'))).toHaveCount(0);
  await translate(app, 'Flub up off the whatnot lest ye be gobsmacked withal nohow, innit.');
  await expect(app.locator('mark').first()).toBeVisible();
  await expect(app.getByText('Not sure of this.')).toBeVisible();
});

test('a long text arrives from the top with progress, and an edit leaves the rest as it was', async ({ app }) => {
  const text = DEV.join('\n\n').slice(0, 19_000);
  const output = app.getByTestId('translation');
  await app.getByTestId('source').fill(text);
  await expect(app.getByRole('progressbar', { name: 'Translating' })).toBeVisible();
  const start = await output.textContent();
  await expect(output).toHaveAttribute('aria-busy', 'false');
  const whole = await output.textContent();
  expect(whole.startsWith(start)).toBe(true);
  expect(whole.split('\n\n')).toHaveLength(text.split('\n\n').length);
  expect(await translate(app, `Thank you.\n\n${text}`)).toBe(`Gracias.\n\n${whole}`);
});

test('a word alone, or tapped in either box, shows its dictionary entry', async ({ app }) => {
  const dictionary = app.getByTestId('dictionary');
  await translate(app, 'drove');
  await expect(dictionary).toContainText(/drive verb.*conducir.*manejar Latin America/);
  await translate(app, 'Water is free in this hotel.');
  await expect(dictionary).toHaveCount(0);
  await app.getByTestId('source').click({ position: { x: 20, y: 14 } });
  await expect(dictionary).toContainText(/water noun.*agua/);
  await translate(app, 'We need four clean towels.');
  await app.getByTestId('translation').click({ position: { x: 30, y: 14 } });
  await expect(dictionary).toContainText(/necesitar verb.*need/);
  await swap(app);
  await translate(app, 'estacion');
  await expect(dictionary).toContainText(/estación noun, feminine.*station/);
});

test.describe('a Spanish browser', () => {
  test.use({ locale: 'es-MX' });
  test('starts from Spanish, in Spanish, until the user chooses English', async ({ app }) => {
    await expect(app.getByTestId('offline-ready')).toHaveText('Listo sin conexión');
    expect(await translate(app, 'agua')).toBe('water');
    await button(app, 'Ajustes').click();
    await app.getByRole('radio', { name: 'inglés' }).click();
    await expect(app.getByTestId('offline-ready')).toHaveText('Ready offline');
    await expect(app.locator('html')).toHaveAttribute('lang', 'en');
  });
});
