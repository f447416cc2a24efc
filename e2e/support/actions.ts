import { expect, type Locator, type Page } from '@playwright/test';

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const expectReady = (page: Page): Promise<void> => expect(page.getByTestId('offline-ready')).toBeVisible();

export async function expectNotReady(page: Page, message: string): Promise<void> {
  await expect(page.getByRole('alert').first()).toContainText(message);
  await expect(page.getByTestId('offline-ready')).toHaveCount(0);
}

export async function visit(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await expectReady(page);
  return page;
}

/** Types `text`, and gives its finished translation. */
export async function translate(page: Page, text: string): Promise<string> {
  await page.getByTestId('source').fill(text);
  await expect(page.getByTestId('translation')).toHaveAttribute('aria-busy', 'false');
  return (await page.getByTestId('translation').textContent()) ?? '';
}

export const swap = (page: Page): Promise<void> => button(page, 'Swap languages').click();

export const goTo = (page: Page, screen: string): Promise<void> => page.getByRole('link', { name: screen }).click();

export async function inSettings<Result>(page: Page, work: (dialog: Locator) => Promise<Result>): Promise<Result> {
  await button(page, 'Settings').click();
  const result = await work(page.getByRole('dialog'));
  await button(page, 'Close').click();
  await expect(page.locator('dialog')).toHaveCount(0);
  return result;
}

/** As when the user switches back to the app, which then checks its storage and looks for updates. */
export function comeBack(page: Page): Promise<unknown> {
  return page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
}

/** Translates a text and saves it as a phrase. */
export async function savePhrase(page: Page, text: string): Promise<void> {
  await translate(page, text);
  await button(page, 'Save phrase').click();
  await expect(button(page, 'Save phrase')).toHaveAttribute('aria-pressed', 'true');
}

export const historySources = (page: Page): Locator => page.getByTestId('history').locator('.texts span');
