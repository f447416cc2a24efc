import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { run, wholeNumber } from '../src/cli/command.ts';
import { languagesOption } from '../training/commands/options.ts';
import type { Languages } from '../training/corpus/pair.ts';
import { readAllPairs, readPairs } from '../training/corpus/read.ts';
import { tokenise } from '../training/corpus/words.ts';
import { inBatches, writePairs } from '../training/corpus/write.ts';
import { Random } from '../training/random.ts';
import { generatePairs } from './generate-pool.ts';

/** As in the paper, the pool is not made of the in-domain text, which is real sentences. */
const IN_DOMAIN = 'data/parallel/travel-model-written.tsv.gz';
const POOL_SEED = ['data/parallel/vocabulary-model-written.tsv.gz', 'data/parallel/prose-model-written.tsv.gz'];
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

interface Options {
  pairs: number;
  folder: string;
  inDomain: string;
  languages: Languages;
}

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

async function timeReading(pool: string, languages: Languages): Promise<{ seconds: number; tokens: number }> {
  const start = performance.now();
  let tokens = 0;
  for await (const pairs of readPairs([pool], languages))
    for (const [source] of pairs) tokens += tokenise(source).length;
  return { seconds: secondsSince(start), tokens };
}

/** The whole command at its defaults, in a process of its own. */
function timeSelecting(pool: string, inDomain: string): { seconds: number; gigabytes: number; chosen: string } {
  const start = performance.now();
  const command = [
    '--import',
    'tsx',
    '--import',
    REPORT_MEMORY,
    'training/commands/select.ts',
    '--in-domain',
    inDomain,
    pool,
  ];
  const { stderr, status } = spawnSync(process.execPath, command, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(stderr);
  return {
    seconds: secondsSince(start),
    gigabytes: (Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024) / 1e9,
    chosen: stderr.split('\n')[0],
  };
}

const command = new Command('bench:select')
  .description('Time selection on a generated pool, against only reading and tokenising it, and against a tenth of it.')
  .option('--pairs <n>', 'the size of the pool', wholeNumber(10), 10_000_000)
  .option('--folder <folder>', 'where generated files are kept between runs', 'runs/bench')
  .option('--in-domain <file>', 'the text to select for', IN_DOMAIN)
  .addOption(languagesOption())
  .action(async ({ pairs, folder, inDomain, languages }: Options) => {
    const generated = async (count: number): Promise<string> => {
      const path = join(folder, `pool-${count}.tsv`);
      if (existsSync(path)) return path;
      const seed = await readAllPairs(POOL_SEED, languages);
      await writePairs(inBatches(generatePairs(seed, count, new Random('pool'))), path);
      return path;
    };
    const [tenth, pool] = [await generated(Math.round(pairs / 10)), await generated(pairs)];

    const reading = await timeReading(pool, languages);
    console.log(`Reading and tokenising ${reading.tokens} tokens: ${reading.seconds.toFixed(1)} s`);
    const [small, large] = [tenth, pool].map((path) => timeSelecting(path, inDomain));
    for (const { chosen, seconds, gigabytes } of [small, large])
      console.log(`${chosen} ${seconds.toFixed(1)} s, ${gigabytes.toFixed(2)} GB`);
    const targets = [
      ['times reading and tokenising', large.seconds / reading.seconds, 5],
      ['GB', large.gigabytes, 4],
      ['times a tenth of the pool', large.seconds / small.seconds, 12],
    ] as const;
    for (const [name, value, limit] of targets)
      console.log(`${value.toFixed(2)} ${name}: ${value <= limit ? 'within' : 'OVER'} ${limit}`);
  });

await run(command, 'npm run -s bench:select -- --pairs 1000000');
