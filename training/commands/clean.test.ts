import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';

const file = scratch();
const GOOD = [
  ['Go!', '¡Póngase en marcha!'],
  ['We ate at Casa de Ana with the group.', 'Comimos en Casa de Ana con el grupo.'],
];
const LONG = ['word '.repeat(21), 'palabra '.repeat(21)];
const raw = file(
  'raw.tsv',
  tsv([
    ...GOOD,
    ['Lonely', ''],
    LONG,
    ['No.', 'De ninguna manera pienso aceptar semejante cosa.'],
    ['Click here', 'Click here.'],
    ['¿Dónde está el baño?', 'Where is the toilet?'],
    ['I am in the hotel.', "Je suis dans l'hôtel avec vous."],
    ['Good night', 'Спокойной ночи'],
    ['THE SOUP IS COLD', 'Está fría la sopa.'],
    ['Sorry. The soup is cold.', 'Perdón. Se enfrió la sopa.'],
    ['Go! ', '¡Póngase  en marcha!'],
  ]),
);

test('each rule drops its kind, and the report counts them', () => {
  const { stdout, stderr } = runCommand('clean', [
    '--held-out',
    file('dev.tsv', 'The soup is cold.\tLa sopa está fría.\n'),
    raw,
  ]);
  expect(stdout).toBe(tsv(GOOD));
  expect(stderr.trim().replace(/ +/g, ' ').split('\n')).toEqual([
    'read 12',
    'missing side 1',
    'too long 1',
    'length ratio 1',
    'untranslated 1',
    'wrong language 3',
    'held out 2',
    'duplicate 1',
    'kept 2',
  ]);
});

test('the word limit is an option, and output can be gzipped', () => {
  runCommand('clean', ['--max-words', '21', '--output', file('out.tsv.gz'), raw]);
  expect(gunzipSync(readFileSync(file('out.tsv.gz'))).toString()).toContain(tsv([LONG]));
});

test('a late error leaves no output, and an earlier file as it was', () => {
  const lines = Array.from({ length: 30_000 }, (_, i) => `number ${i}\n`).join('');
  const files = [file('late.en', `${lines}extra\n`), file('late.es', lines.replaceAll('number', 'número'))];
  expect(runCommand('clean', files)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('late.en, line 30001'),
  });
  expect(runCommand('clean', ['--output', file('old.tsv', 'old'), ...files]).status).toBe(1);
  expect(readFileSync(file('old.tsv'), 'utf8')).toBe('old');
  expect(readdirSync(file('')).filter((name) => name.includes('partial'))).toEqual([]);
});

test('columns in the other order are refused, not quietly dropped', () => {
  const swapped = file('swapped.tsv', 'La casa es de mi padre.\tThe house is my father’s.\n'.repeat(5));
  expect(runCommand('clean', [swapped])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--languages es,en'),
  });
  expect(runCommand('clean', ['--languages', 'es,en', swapped]).stdout).toContain('La casa');
});
