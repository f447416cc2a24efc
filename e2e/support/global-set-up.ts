import { execSync } from 'node:child_process';
import { build } from 'vite';
import { CHROMIUM } from './chromium.ts';

/** A second build, in which every script has another name, as in a real new release. */
export const NEXT_RELEASE = 'node_modules/.cache/next-release';

export default async function setUp(): Promise<void> {
  if (!CHROMIUM.executablePath) execSync('npx playwright install chromium', { stdio: 'inherit' });
  if (process.env.BOLSILLO_URL) return;
  const rollupOptions = { output: { hashCharacters: 'hex' as const } };
  await build({ logLevel: 'error' });
  await build({
    logLevel: 'error',
    build: { outDir: NEXT_RELEASE, emptyOutDir: true, rollupOptions },
    worker: { rollupOptions },
  });
}
