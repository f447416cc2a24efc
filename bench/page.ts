import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { BACKENDS } from '../src/model/backend-names.ts';
import { DEFAULTS } from '../src/translator/options.ts';
import { type InstalledApp, rendererMegabytes, timeInput } from './installed-app.ts';
import { median } from './median.ts';
import { type Texts, WARM_UP } from './texts.ts';

const ms = (value: number): string => `${value.toFixed(1)} ms`;

async function medianOf<Item>(items: readonly Item[], time: (item: Item) => Promise<number>): Promise<string> {
  const times: number[] = [];
  for (const item of items) times.push(await time(item));
  return ms(median(times));
}

/** Each size of input, on each backend and search. */
export async function sizes(app: InstalledApp, texts: Texts): Promise<void> {
  for (const backend of BACKENDS) {
    for (const beam of [DEFAULTS.beam, 1]) {
      const start = <Result>(work: (page: Page) => Promise<Result>): Promise<Result> =>
        app.start({ backend, beam }, WARM_UP, work);
      const figures: string[] = [];
      await start(async (page) => {
        for (const [name, inputs] of Object.entries(texts.small())) {
          figures.push(
            `${name} ${await medianOf(backend === 'wasm' ? inputs : inputs.slice(0, name === 'paragraph' ? 1 : 3), (text) => timeInput(page, text))}`,
          );
        }
      });
      // Software WebGL would take many minutes over these.
      for (const length of backend === 'wasm' ? [2000, 20_000] : []) {
        figures.push(`${length} characters ${ms(await start((page) => timeInput(page, texts.upTo(length))))}`);
      }
      console.log(`${backend}, beam ${beam}\t${figures.join('\t')}`);
    }
  }
}

async function typing(page: Page, before: string, sentence: string): Promise<string> {
  await timeInput(page, `${before}Hello`);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(`window.longest = 0; new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' })`);
  await page.getByTestId('source').press('Control+End');
  const toPaint = await medianOf([...` ${sentence}`], async (key) => {
    await page.evaluate(
      "window.typed = new Promise((resolve) => addEventListener('keydown', resolve, { once: true })); void (window.shown = finished().then(painted))",
    );
    await page.keyboard.type(key);
    return page.evaluate('Promise.all([typed, shown]).then(([{ timeStamp }, end]) => end - timeStamp)');
  });
  const longest: number = await page.evaluate('longest');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return `keystroke to paint ${toPaint}\t${longest ? `longest task ${ms(longest)}` : 'no task over 50 ms'}`;
}

/** From typing `text` in a box until `selector` shows it. */
function timeShowing(page: Page, box: string, text: string, selector: string): Promise<number> {
  return page.evaluate(`(async () => {
    const began = enter(document.querySelector('${box}'), '${text}');
    while (!document.querySelector('${selector}')?.textContent.includes('${text}')) await painted();
    return performance.now() - began;
  })()`);
}

/** Everything else that a user waits for. */
export async function features(app: InstalledApp, texts: Texts): Promise<void> {
  const scripts = [...readFileSync('dist/index.html', 'utf8').matchAll(/"\.\/(assets\/[^"]+\.js)"/g)];
  const bytes = scripts.reduce((total, [, path]) => total + gzipSync(readFileSync(`dist/${path}`)).length, 0);
  console.log(`JavaScript before first paint\t${(bytes / 1000).toFixed(1)} kB gzipped`);
  console.log(`first visit to ready offline\t${ms(app.installMs)}`);
  await app.start({}, WARM_UP, async (page) => {
    const words = ['blister', 'ferry', 'receipt', 'walnut', 'ankle'];
    console.log(
      `dictionary\t${await medianOf(words, (word) => timeShowing(page, '[data-testid=source]', word, '[data-testid=dictionary]'))}`,
    );
    console.log(`4x slowdown, a sentence\t${await typing(page, '', texts.sentences[0])}`);
    console.log(
      `4x slowdown, after 19,000 characters\t${await typing(page, `${texts.upTo(19_000)}\n`, texts.sentences[1])}`,
    );

    const entries = Array.from({ length: 10_000 }, (_, time) => {
      const sentence = texts.sentences[time % texts.sentences.length];
      return { from: 'en', to: 'es', source: `${sentence} n${time}`, translation: sentence, time, saved: false };
    });
    await page.getByRole('link', { name: 'History' }).click();
    const buffer = Buffer.from(JSON.stringify({ format: 1, entries }));
    const began = performance.now();
    await page.getByLabel('Import').setInputFiles({ name: 'history.json', mimeType: 'application/json', buffer });
    await page.getByText('n9999').waitFor();
    console.log(`import of 10,000 entries\t${ms(performance.now() - began)}`);
    const queries = ['n1234', 'n4321', 'n777', 'n5005', 'n2468'];
    console.log(
      `search of 10,000 entries\t${await medianOf(queries, (query) => timeShowing(page, '[type=search]', query, '[data-testid=history]'))}`,
    );
  });
}

/** Resident memory as 10,000 different short sentences go by. */
export function memory(app: InstalledApp, texts: Texts): Promise<void> {
  const words = [...new Set(texts.sentences.join(' ').match(/\b[a-z]{3,}\b/g))];
  return app.start({ keepHistory: false }, WARM_UP, async (page) => {
    const readings: string[] = [];
    for (let count = 0; count < 10_000; ) {
      const lines = Array.from({ length: 50 }, (_, i) => count + i).map(
        (n) => `${words[n % words.length]} ${words[Math.floor(n / words.length)]}.`,
      );
      await timeInput(page, lines.join('\n'));
      count += lines.length;
      if (count % 2000 === 0)
        readings.push(`${count}: ${(await rendererMegabytes(page.context(), 'VmRSS')).toFixed(0)} MB`);
    }
    console.log(`memory after so many translations\t${readings.join('\t')}`);
  });
}
