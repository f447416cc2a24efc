import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';
import { TOY_DEV, TOY_PAIRS } from '../../test-support/toy-corpus.ts';
import { readRecipe } from '../recipe/recipe.ts';

const file = scratch();
file('toy.en', tsv(TOY_PAIRS.map(([english]) => [english])));
file('toy.fr', tsv(TOY_PAIRS.map(([, french]) => [french])));
file('dev.tsv', tsv(TOY_DEV));
file('typed.txt', 'Where is the red boat?\n');

const RECIPE = {
  languages: ['en', 'fr'],
  licence: 'MIT',
  sources: [{ name: 'toy', files: ['toy.en', 'toy.fr'], credit: 'Toy' }],
  dev: ['dev.tsv'],
  test: [{ file: 'dev.tsv' }],
  selection: { inDomain: 'typed.txt', pool: ['toy'], threshold: 1, partitions: 2 },
  model: { preset: 'small' },
  schedule: { steps: 3, batchTokens: 200 },
};

function cook(change: object): { stdout: string; stderr: string; ran: string[] } {
  const path = file('recipe.json', JSON.stringify({ ...RECIPE, ...change }));
  const { stdout, stderr } = runCommand('recipe', [path, '--data', file(''), '--run', file('run')]);
  return { stdout, stderr, ran: [...stderr.matchAll(/^== ([\w-]+)$/gm)].map(([, stage]) => stage) };
}

test('a recipe runs from raw files to scores, and then redoes only what changed', () => {
  const first = cook({});
  expect(first.ran).toEqual(['clean-toy', 'select', 'train', 'export', 'evaluate']);
  expect(first.stdout).toMatch(/dev\.tsv\tfr-en\tBLEU \d/);
  expect(cook({})).toMatchObject({ ran: [], stdout: first.stdout });

  const longer = cook({ schedule: { ...RECIPE.schedule, steps: 5 } });
  expect(longer.ran[0]).toBe('train');
  expect(longer.stderr).toContain('Resuming from step 3');

  file('typed.txt', 'I see the blue hat.\n');
  expect(cook({}).ran).toEqual(['select', 'train', 'export', 'evaluate']);
  expect(readdirSync(file('run')).filter((name) => name.startsWith('model-'))).toHaveLength(2);
});

test('a mistake in a recipe is named', () => {
  expect(cook({ schedule: { minuets: 5 } }).stderr).toMatch(/^error: .*recipe\.json cannot be used: schedule\.minuets/);
});

test('the small recipe needs only committed files, and the full one says what it lacks', async () => {
  expect((await readRecipe('training/recipes/small.json')).sources).toHaveLength(3);
  await expect(readRecipe('training/recipes/bolsillo.json')).rejects.toThrow(/needs parallel\/tatoeba.*--data/);
});
