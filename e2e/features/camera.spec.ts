import type { Page } from '@playwright/test';
import { photograph } from '../../test-support/photos.ts';
import { button, expectReady, goTo, visit } from '../support/actions.ts';
import { test as base, expect } from '../support/fixtures.ts';

const MENU = [
  ['Sopa de pescado', '8,50 €'],
  ['Pollo con arroz', '12,00 €'],
  ['Tarta de queso', '5,50 €'],
];

const test = base.extend<{ camera: Page }>({
  camera: async ({ page, site }, use) => {
    await visit(page, `${site.url}#camera`);
    await expect(page.getByText(/one more download, of \d\.\d\sMB/)).toBeVisible();
    await button(page, 'Download').click();
    await expect(page.getByLabel('Take photo')).toBeAttached();
    await site.goOffline();
    await page.reload();
    await expectReady(page);
    await use(page);
  },
});

const choose = (page: Page, buffer: Buffer): Promise<void> =>
  page.getByLabel('Choose photo').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });

test('a menu is read with its prices apart, translated over the photo, corrected and cropped', async ({
  camera,
  browser,
}) => {
  await choose(camera, (await photograph(browser, MENU, 3, 0.6)).jpeg);
  const text = camera.getByTestId('photo-text');
  await expect(text).toHaveValue(/^Sopa de pescado\n8,50 ?€\nPollo con arroz\n12,00 ?€\nTarta de queso\n5,50 ?€$/);
  const labels = camera.getByTestId('overlay').locator('span');
  await expect(labels).toHaveText([/fish soup/i, /chicken/i, /cheese ?cake/i]);
  await text.fill((await text.inputValue()).replace('pescado', 'tomate'));
  await expect(labels.first()).toHaveText(/tomato soup/i);

  await button(camera, 'Crop').click();
  for (let i = 0; i < 7; i++) await button(camera, 'Bottom right corner').press('ArrowLeft');
  await button(camera, 'Read this part').click();
  await expect(text).toHaveValue('Sopa de pescado\nPollo con arroz\nTarta de queso');
});

test('a 48-megapixel photo, stored sideways with an EXIF turn, is read upright', async ({ camera }) => {
  const base64 = await camera.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 8000, height: 6000 });
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#eee', font: '420px sans-serif' });
    context.fillRect(0, 0, 8000, 6000);
    context.setTransform(0, -1, 1, 0, 0, 6000);
    Object.assign(context, { fillStyle: '#111' }).fillText('Salida de emergencia', 600, 4000);
    return canvas.toDataURL('image/jpeg', 0.5).split(',')[1];
  });
  const jpeg = Buffer.from(base64, 'base64');
  const orientation6 = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  await choose(camera, Buffer.concat([jpeg.subarray(0, 2), orientation6, jpeg.subarray(2)]));
  await expect(camera.getByTestId('photo-translation')).toHaveText(/^emergency exit$/i);
});

test('a pasted photo is read from any screen, and its markup stays text', async ({ camera, browser }) => {
  const { jpeg } = await photograph(browser, [['Pan <b>negro</b> y vino']], 2, 0);
  await goTo(camera, 'Translate');
  await camera.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], 'photo.jpg', { type: 'image/jpeg' }));
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    [...jpeg],
  );
  await expect(camera.getByTestId('overlay')).toContainText('<b>');
  await expect(camera.locator('main b')).toHaveCount(0);
});

test('it says when nothing is legible, and when a file is no picture', async ({ camera, browser }) => {
  await choose(camera, (await photograph(browser, [[' ']], 1)).jpeg);
  await expect(camera.getByRole('alert')).toContainText('No text could be read');
  await choose(camera, Buffer.from('not a picture'));
  await expect(camera.getByRole('alert')).toContainText('not a picture');
});
