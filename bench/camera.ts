import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { button, visit } from '../e2e/support/actions.ts';
import { CHROMIUM } from '../e2e/support/chromium.ts';
import { StaticServer } from '../e2e/support/static-server.ts';
import { run, wholeNumber } from '../src/cli/command.ts';
import { readFilledLines } from '../src/cli/read-lines.ts';
import { photograph } from '../test-support/photos.ts';
import { Random } from '../training/random.ts';
import { median } from './median.ts';

/** Words and numbers, with their accents and case. */
const wordsOf = (text: string): string[] => text.match(/\d+(?:[.,]\d+)*|[\p{L}\p{M}]+/gu) ?? [];

/** The fewest words to change, add or drop to make one list the other. */
function wordErrors(wanted: readonly string[], read: readonly string[]): number {
  let row = Array.from({ length: read.length + 1 }, (_, count) => count);
  for (const word of wanted) {
    const next = [row[0] + 1];
    for (const [at, other] of read.entries())
      next.push(Math.min(row[at] + Number(word !== other), row[at + 1] + 1, next[at] + 1));
    row = next;
  }
  return row[read.length];
}

async function shortSpanish(file: string): Promise<string[]> {
  const texts = (await readFilledLines(`data/parallel/${file}`)).map((line) => line.split('\t')[1]);
  return texts.filter((text) => /^[\p{L} ]{12,34}$/u.test(text));
}

const command = new Command('bench:camera')
  .description(
    "Measure the built app's word accuracy on generated Spanish menus and signs, with blur, tilt and shadow.",
  )
  .option('--photos <n>', 'how many', wholeNumber(1), 30)
  .option('--seed <n>', 'the seed of the first', wholeNumber(0), 1000)
  .option('--verbose', 'print what was read')
  .action(async ({ photos, seed: first, verbose }: { photos: number; seed: number; verbose?: boolean }) => {
    const [dishes, signs] = await Promise.all(
      ['menus-model-written.tsv', 'notices-model-written.tsv'].map(shortSpanish),
    );
    const server = new StaticServer();
    await server.start();
    const browser = await chromium.launch(CHROMIUM);
    const page = await visit(await browser.newPage({ locale: 'en' }), `${server.url}#camera`);
    await button(page, 'Download').click();
    let [words, errors] = [0, 0];
    const times: number[] = [];
    for (let seed = first; seed < first + photos; seed++) {
      const random = new Random('text', seed);
      const price = (): string => `${3 + random.below(25)},${random.pick(['00', '50', '90'])} €`;
      const lines =
        seed % 2 === 0
          ? Array.from({ length: 6 + random.below(6) }, () => [random.pick(dishes), price()])
          : Array.from({ length: 1 + random.below(3) }, (_, at) => [
              at === 0 ? random.pick(signs).toUpperCase() : random.pick(signs),
            ]);
      const { jpeg, text } = await photograph(browser, lines, seed);
      const began = performance.now();
      await page.getByLabel('Choose photo').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: jpeg });
      await page.getByText('Reading the photo').waitFor();
      await page.getByTestId('photo-text').or(page.getByRole('alert')).waitFor({ timeout: 120_000 });
      times.push(performance.now() - began);
      const read = (await page.getByTestId('photo-text').count())
        ? await page.getByTestId('photo-text').inputValue()
        : '';
      const wrong = wordErrors(wordsOf(text), wordsOf(read));
      if (verbose && wrong > 0) console.log(`${seed}: ${wrong} wrong\n  ${text}\n  ${read.replaceAll('\n', ' | ')}`);
      words += wordsOf(text).length;
      errors += wrong;
    }
    console.log(
      `${photos} photos, ${words} words: word accuracy ${(100 - (100 * errors) / words).toFixed(1)}%, median ${median(times).toFixed(0)} ms`,
    );
    await browser.close();
    server.stop();
  });

await run(command, 'npm run -s bench:camera');
