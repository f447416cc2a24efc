import { test as base, expect, type Page } from '@playwright/test';
import { StaticServer } from './static-server.ts';

export { expect };

export const test = base.extend<{ server: StaticServer; app: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new StaticServer();
    await server.start();
    await use(server);
    server.stop();
  },
  /** The page after a first visit. */
  app: async ({ page, server }, use) => {
    await visit(page, server.url);
    await use(page);
  },
});

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.getByTestId('offline-ready')).toBeVisible();
}

/** Types `text`, and gives its finished translation. */
export async function translate(page: Page, text: string): Promise<string> {
  await page.getByTestId('source').fill(text);
  await expect(page.getByTestId('translation')).toHaveAttribute('aria-busy', 'false');
  return (await page.getByTestId('translation').textContent()) ?? '';
}

export function swap(page: Page): Promise<void> {
  return page.getByRole('button', { name: 'Swap languages' }).click();
}
