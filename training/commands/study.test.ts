import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';
import { TOY_DEV, TOY_PAIRS } from '../../test-support/toy-corpus.ts';

const file = scratch();

test('the study writes every table and plot, and a second run redoes nothing', () => {
  for (const [direction, entry] of Object.entries({ 'en-fr': 'boat\tn\tbateau\n', 'fr-en': 'bateau\tn\tboat\n' })) {
    mkdirSync(file(`words/${direction}`), { recursive: true });
    file(`words/${direction}/all.tsv`, entry);
  }
  const [toy, dev] = [file('toy.tsv', tsv(TOY_PAIRS)), file('dev.tsv', tsv(TOY_DEV))];
  const recipe = {
    languages: ['en', 'fr'],
    licence: 'MIT',
    sources: [{ name: 'toy', files: [toy], credit: 'Toy' }],
    dictionary: { folder: file('words'), credit: 'Toy' },
    dev: [dev],
    test: [],
    selection: { inDomain: toy, pool: ['toy'], partitions: 1 },
    model: { preset: 'paper' },
    schedule: { steps: 1, batchTokens: 50 },
  };
  const study = () =>
    runCommand('study', [
      file('recipe.json', JSON.stringify(recipe)),
      '--run',
      file('run'),
      '--largest-vocabulary',
      '5000',
    ]);
  expect(study()).toMatchObject({ status: 0 });
  const report = readFileSync(file('run/report/README.md'), 'utf8');
  expect(report.match(/^## /gm)).toHaveLength(5);
  expect(report).toMatch(/^\| Sentence splitting \| \d+\.\d \|.* 0 of 7 \|$/m);
  expect(report).not.toMatch(/NaN|undefined/);
  const plots = [...report.matchAll(/\]\((.*\.svg)\)/g)].map(([, name]) => name);
  expect(readdirSync(file('run/report')).sort()).toEqual(['README.md', ...plots].sort());
  expect(plots).toHaveLength(6);
  expect(study().stderr.match(/^== [\w-]+$/gm)).toBeNull();
});

test('fit lists only what fits, and says so when nothing does', () => {
  const sizes = runCommand('fit', ['3']).stdout.trim().split('\n').slice(1).map(Number.parseFloat);
  expect(sizes[0]).toBeGreaterThan(2.8);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(3);
  expect(runCommand('fit', ['0.1'])).toMatchObject({ status: 1, stderr: expect.stringContaining('Nothing fits') });
});
