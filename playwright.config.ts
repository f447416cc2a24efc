import { defineConfig, devices } from '@playwright/test';
import { CHROMIUM } from './e2e/support/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-set-up.ts',
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 90_000 },
  use: { ...devices['Pixel 7'], locale: 'en-GB', launchOptions: CHROMIUM, trace: 'retain-on-failure' },
});
