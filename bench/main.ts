import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { run } from '../src/cli/command.ts';
import { compare } from './compare.ts';
import { InstalledApp } from './installed-app.ts';
import { cli, products } from './node.ts';
import { features, memory, sizes } from './page.ts';
import { Texts } from './texts.ts';

const PARTS: Record<string, (app: InstalledApp, texts: Texts, baseline?: string) => unknown> = {
  compare,
  sizes,
  features,
  memory,
  cli: (_, texts) => cli(texts),
  products: (_, texts) => products(texts),
};

const command = new Command('bench')
  .description('Time the built app in Chromium, and the command line, on text that they have not cached.')
  .addArgument(
    new Argument('[parts...]', 'what to time').choices(Object.keys(PARTS)).default(Object.keys(PARTS), 'all'),
  )
  .option('--pairs <file>', 'English sentences, a tab, and their Spanish', 'data/test/travel-dev.tsv')
  .option(
    '--baseline <command>',
    'run with the file and a count, it prints JSON: coldStartMs, medianMs, totalMs, peakMB',
  )
  .action(async (parts: string[], { pairs, baseline }: { pairs: string; baseline?: string }) => {
    const texts = await Texts.read(pairs);
    console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
    await InstalledApp.use(async (app) => {
      for (const part of parts) await PARTS[part](app, texts, baseline);
    });
  });

await run(command, 'npm run -s bench -- compare --baseline path/to/its/command');
