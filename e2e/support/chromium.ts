import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** Chromium from CHROMIUM_PATH or PATH. Without either, Playwright's own. */
export const CHROMIUM: LaunchOptions = {
  executablePath:
    process.env.CHROMIUM_PATH ?? ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync),
  // Software WebGL, for machines without a GPU. Drawing the page through it too would double a run's time.
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing', '--disable-quic'],
};
