import { execSync } from 'node:child_process';
import { DEFAULTS } from '../src/translator/options.ts';
import { type InstalledApp, rendererMegabytes, timeInput } from './installed-app.ts';
import { median } from './median.ts';
import { type Texts, WARM_UP } from './texts.ts';

const SENTENCES = 100;
const STARTS = 5;

interface Baseline {
  coldStartMs: number;
  medianMs: number;
  totalMs: number;
  peakMB: number;
}

/** The headline figures, beside those of the baseline's command if there is one. */
export async function compare(app: InstalledApp, texts: Texts, baseline?: string): Promise<void> {
  const theirs = (count: number): Baseline | undefined =>
    baseline ? JSON.parse(execSync(`${baseline} "${texts.file}" ${count}`, { encoding: 'utf8' })) : undefined;
  const report = (name: string, ours: number, other?: number, unit = 'ms'): void =>
    console.log(
      `${name}\t${ours.toFixed(1)} ${unit}${other ? `\tbaseline ${other} ${unit}\t${(other / ours).toFixed(1)}x` : ''}`,
    );

  const short = theirs(SENTENCES);
  for (const beam of [DEFAULTS.beam, 1]) {
    await app.start({ beam }, WARM_UP, async (page) => {
      const times: number[] = [];
      for (const sentence of texts.sentences.slice(0, SENTENCES)) times.push(await timeInput(page, sentence));
      report(`median sentence, beam ${beam}`, median(times), short?.medianMs);
      if (beam > 1) report('peak memory', await rendererMegabytes(page.context(), 'VmHWM'), short?.peakMB, 'MB');
    });
  }
  const starts: number[] = [];
  while (starts.length < STARTS)
    starts.push(await app.start({}, texts.sentences[0], async (_, coldStartMs) => coldStartMs));
  report('cold start', median(starts), short?.coldStartMs);

  const long = texts.upTo(20_000);
  const whole = await app.start({}, WARM_UP, (page) => timeInput(page, long));
  report(`${long.length} characters`, whole, theirs(long.split('\n').length)?.totalMs);
}
