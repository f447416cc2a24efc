// Installs the dependencies if the lock file has changed since they were installed, or never were.
// Plain JavaScript, because it runs before there is anything to compile TypeScript with.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

const LOCK = 'package-lock.json';
const INSTALLED = 'node_modules/.installed';

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCK))) {
  // npm's output goes to standard error, which keeps a command's own output clean.
  // No dependency needs its install script, and our own `prepare` would build the package.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: ['ignore', 2, 2] });
  copyFileSync(LOCK, INSTALLED);
}
