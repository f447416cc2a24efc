import { execSync } from 'node:child_process';
import { CHROMIUM } from './chromium.ts';

export default function setUp(): void {
  if (!CHROMIUM.executablePath) execSync('npx playwright install chromium', { stdio: 'inherit' });
  execSync('npm run -s build -- --logLevel error', { stdio: 'inherit' });
}
