import { expect, test } from 'vitest';
import { runCommand } from '../../test-support/commands.ts';
import { scratch, tsv } from '../../test-support/files.ts';

const file = scratch();

test('a behaviour suite lists what was lost, and scores each class', () => {
  const suite = tsv([
    ['en', 'es', 'class', 'from', 'must', 'mustNot'],
    ['water', 'agua', 'drink', 'en', 'AGUA', ''],
    ['water', 'agua', 'drink', 'es', 'wine', ''],
    ['12', '12', 'number', 'en', '1', '2'],
  ]);
  expect(runCommand('evaluate', ['--behaviour', file('suite.tsv', suite)]).stdout.split('\n')).toEqual([
    'lost\tdrink\tagua\twater',
    'lost\tnumber\t12\t12',
    'drink\t1 of 2\t50.0%',
    'number\t0 of 1\t0.0%',
    'all\t1 of 3\t33.3%',
    '',
  ]);
});
