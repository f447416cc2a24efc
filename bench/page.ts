import { chromium, type Page } from '@playwright/test';
import { Command } from 'commander';
import { CHROMIUM } from '../e2e/support/chromium.ts';
import { StaticServer } from '../e2e/support/static-server.ts';
import { run } from '../src/cli/command.ts';
import { readFilledLines } from '../src/cli/read-lines.ts';

const SENTENCES = 100;
const LONG_TEXT = 20_000;

/** Runs in the page: milliseconds from the input event until the finished translation is in the document. */
const TIME_INPUT = `(text) => new Promise((resolve) => {
  const [source, output] = ['source', 'translation'].map((id) => document.querySelector('[data-testid=' + id + ']'));
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (output.getAttribute('aria-busy') === 'true') return;
    observer.disconnect();
    resolve(performance.now() - start);
  }).observe(output, { attributes: true });
  source.value = text;
  source.dispatchEvent(new Event('input', { bubbles: true }));
})`;

const timeInput = (page: Page, text: string): Promise<number> =>
  page.evaluate(`(${TIME_INPUT})(${JSON.stringify(text)})`);

const command = new Command('bench:page')
  .description('Time the built app in Chromium, on text that it has not cached.')
  .argument('[file]', 'sentences in the first column', 'data/test/travel-dev.tsv')
  .action(async (file: string) => {
    const sentences = (await readFilledLines(file)).map((line) => line.split('\t')[0]);
    const server = new StaticServer();
    await server.start();
    const browser = await chromium.launch(CHROMIUM);
    const page = await browser.newPage({ locale: 'en' });
    await page.goto(server.url);
    await page.getByTestId('offline-ready').waitFor();

    for (const search of ['beam', 'greedy']) {
      await page.getByRole('button', { name: 'Settings' }).click();
      await page.getByRole('radio', { name: search }).check();
      await page.reload();
      await timeInput(page, 'Where can I leave my bags?');
      const coldStart: number = await page.evaluate('performance.now()');
      const times: number[] = [];
      for (const sentence of sentences.slice(0, SENTENCES)) times.push(await timeInput(page, sentence));
      const long = sentences.slice(SENTENCES).join('\n').slice(0, LONG_TEXT);
      const median = times.sort((a, b) => a - b)[times.length >> 1];
      const whole = await timeInput(page, long);
      console.log(
        `${search}: start to first translation ${coldStart.toFixed(0)} ms, median sentence ${median.toFixed(1)} ms, ${long.length} characters ${whole.toFixed(0)} ms`,
      );
      await page.getByRole('button', { name: 'Clear' }).click();
    }
    await browser.close();
    server.stop();
  });

await run(command, 'npm run -s bench:page');
