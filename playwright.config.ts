import { defineConfig, devices } from '@playwright/test';
import { CHROMIUM } from './e2e/support/chromium.ts';

const phones = (process.env.PHONES ?? 'Pixel 7').split(',');

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-set-up.ts',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: Number(process.env.EXPECT_MS ?? 90_000) },
  use: {
    browserName: 'chromium',
    locale: 'en-GB',
    launchOptions: CHROMIUM,
    // Filming every scenario would double its time.
    trace: { mode: 'retain-on-failure', screenshots: false },
    screenshot: 'only-on-failure',
  },
  projects: phones.map((name) => {
    if (!devices[name]) throw new Error(`PHONES names ${name}, which is not one of Playwright's devices`);
    return { name, use: devices[name] };
  }),
});
