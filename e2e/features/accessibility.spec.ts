import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { photograph } from '../../test-support/photos.ts';
import { button, goTo, inSettings, savePhrase, translate, visit } from '../support/actions.ts';
import { expect, test } from '../support/fixtures.ts';

/** No violation in either theme, and nothing wider than a 320 px screen with the text doubled. */
async function inspect(page: Page): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  }
  const usual = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.evaluate("document.documentElement.style.fontSize = '200%'");
  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, main, dialog, button, .button')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map(({ outerHTML }) => outerHTML.slice(0, 99)),
    );
  await expect.poll(overflowing).toEqual([]);
  await page.evaluate("document.documentElement.style.fontSize = ''");
  await page.setViewportSize(usual);
}

test('every screen passes axe in both themes, and fits 320 px at 200% text', async ({ page, site, browser }) => {
  await inspect(await visit(page, site.url));
  await savePhrase(page, 'drive');
  await button(page, 'Check').click();
  await expect(page.getByTestId('check')).not.toBeEmpty();
  await inspect(page);
  await button(page, 'Show').click();
  await inspect(page);
  await button(page, 'Close').click();
  await inSettings(page, (dialog) =>
    expect(dialog)
      .toBeVisible()
      .then(() => inspect(page)),
  );
  await goTo(page, 'Talk');
  await page.getByTestId('half-en').getByRole('textbox').fill('Hello');
  await expect(page.getByTestId('half-es').locator('output')).toHaveText('Hola');
  await inspect(page);
  await goTo(page, 'Phrases');
  await page.getByRole('radio', { name: 'Money' }).check();
  await inspect(page);
  await goTo(page, 'History');
  await page.getByText('Keep, export or delete').click();
  await button(page, 'Delete').first().click();
  await expect(button(page, 'Undo')).toBeVisible();
  await inspect(page);
  await goTo(page, 'Camera');
  await expect(button(page, 'Download')).toBeVisible();
  await inspect(page);
  await button(page, 'Download').click();
  const { jpeg } = await photograph(browser, [['Agua potable']], 2, 0);
  await page.getByLabel('Choose photo').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: jpeg });
  await expect(page.getByTestId('photo-translation')).toContainText(/water/i);
  await inspect(page);
  await button(page, 'Crop').click();
  await inspect(page);
});

test('the keyboard alone reaches a dictionary entry and the show screen, and results are announced', async ({
  app,
}) => {
  const tabTo = async (name: string): Promise<void> => {
    await expect(async () => {
      await app.keyboard.press('Tab');
      await expect(button(app, name)).toBeFocused({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await app.keyboard.press('Enter');
  };
  await translate(app, 'The water is very cold.');
  await expect(app.getByRole('status', { name: 'Translation into Spanish' })).toHaveAttribute('lang', 'es');
  await tabTo('Check');
  await tabTo('agua');
  await expect(app.getByTestId('dictionary')).toContainText('water');
  await tabTo('Show');
  await expect(app.getByTestId('shown')).toBeVisible();
  await app.keyboard.press('Escape');
  await expect(button(app, 'Show')).toBeFocused();
});
