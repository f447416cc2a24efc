import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { CHROMIUM } from '../e2e/support/chromium.ts';
import { StaticServer } from '../e2e/support/static-server.ts';

const PATIENCE = { timeout: 600_000 };

/** Runs in the page. `finished` resolves with the time at which the translation is next whole and in the document. */
const PROBES = `
  window.finished = () => new Promise((resolve) => new MutationObserver((_, observer) => {
    const output = document.querySelector('[data-testid=translation]');
    if (output?.getAttribute('aria-busy') !== 'false' || !output.textContent) return;
    observer.disconnect();
    resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] }));
  window.first = finished();
  window.enter = (box, text) => {
    const began = performance.now();
    box.value = text;
    box.dispatchEvent(new Event('input', { bubbles: true }));
    return began;
  };
  window.timeInput = async (text) => {
    const [end, began] = [finished(), enter(document.querySelector('[data-testid=source]'), text)];
    return (await end) - began;
  };
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));`;

/** Milliseconds from the input event until the finished translation is in the document. */
export const timeInput = (page: Page, text: string): Promise<number> =>
  page.evaluate(`timeInput(${JSON.stringify(text)})`);

/** The built app, installed in a browser profile of its own. */
export class InstalledApp {
  readonly server = new StaticServer();
  /** From the first visit to "ready offline", over loopback. */
  installMs = 0;
  private profile = '';

  static async use(work: (app: InstalledApp) => Promise<void>): Promise<void> {
    const app = new InstalledApp();
    app.profile = await mkdtemp(join(tmpdir(), 'bolsillo-bench-'));
    await app.server.start();
    try {
      await app.inBrowser(async (page) => {
        await page.goto(app.server.url);
        await page.getByTestId('offline-ready').waitFor(PATIENCE);
        app.installMs = await page.evaluate('performance.now()');
      });
      await work(app);
    } finally {
      app.server.stop();
      await rm(app.profile, { recursive: true });
    }
  }

  /** Starts the browser afresh, and the app in it with `draft` to translate. Gives `work` the time that took. */
  start<Result>(
    settings: object,
    draft: string,
    work: (page: Page, coldStartMs: number) => Promise<Result>,
  ): Promise<Result> {
    return this.inBrowser(async (page) => {
      const stored = {
        'bolsillo.settings': JSON.stringify(settings),
        'bolsillo.draft': JSON.stringify({ text: draft, from: 'en' }),
      };
      await page.addInitScript(`Object.assign(localStorage, ${JSON.stringify(stored)}); ${PROBES}`);
      await page.goto(this.server.url, { waitUntil: 'commit' });
      const coldStartMs: number = await page.evaluate('first');
      await page.getByTestId('offline-ready').waitFor(PATIENCE);
      return work(page, coldStartMs);
    });
  }

  private async inBrowser<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
    const context = await chromium.launchPersistentContext(this.profile, {
      ...CHROMIUM,
      locale: 'en',
      viewport: { width: 412, height: 840 },
    });
    try {
      // The browser's own start-up goes on for a while, and is not the app's.
      await new Promise((resolve) => setTimeout(resolve, 1500));
      return await work(context.pages()[0]);
    } finally {
      await context.close();
    }
  }
}

/** The largest renderer's peak (VmHWM) or present (VmRSS) resident memory, on Linux. */
export async function rendererMegabytes(context: BrowserContext, field: 'VmHWM' | 'VmRSS'): Promise<number> {
  const session = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(
      ({ id }) =>
        Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]) / 1024,
    );
  return Math.max(...sizes);
}
