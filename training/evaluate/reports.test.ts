import { expect, test } from 'vitest';
import { checkAddress } from './address.ts';
import { compareDictionary } from './agreement.ts';
import { describeDoubt } from './doubt.ts';

test('the doubt report counts the worst tenth and the better half under each threshold', () => {
  const judged = Array.from({ length: 20 }, (_, rank) => ({
    chrF: rank,
    confidence: [0, 5, 19].includes(rank) ? 0.4 : 0.9,
  }));
  expect(describeDoubt(judged)[0]).toBe('below 0.5\tworst tenth: 1 of 2\tbetter half: 1 of 10\tall: 3 of 20');
});

test('the address report counts only pairs that address someone', async () => {
  const alwaysUsted = {
    spec: { languages: ['en', 'es'] },
    translate: async (lines) => lines.map(() => '¿Tiene usted agua?'),
  };
  const lines = [];
  const pairs = [
    ['Do you have water?', '¿Tienes agua?'],
    ['It rains.', 'Llueve.'],
  ] as const;
  for await (const line of checkAddress(alwaysUsted as never, pairs, 1)) lines.push(line);
  expect([lines[0], lines[2]]).toEqual([
    'formal\t1 of 1\t100.0%\tthe other form: 0',
    'informal\t0 of 1\t0.0%\tthe other form: 1',
  ]);
});

test('the dictionary comparison lists what disagrees', () => {
  const entries = ['bank\tn\tbanco [m]; orilla [f]', 'cat\tn\tperro [m]', 'zorb\tn\tesfera [f]'];
  expect(
    compareDictionary(entries, [
      ['bank', 'orilla del río'],
      ['cat', 'gato'],
    ]),
  ).toEqual([
    'cat\tperro\tgato',
    '2 of 3 headwords are in the reference. Some sense agrees for 50.0%, the first for 0.0%.',
  ]);
});
