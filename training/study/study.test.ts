import { expect, test } from 'vitest';
import { untrainedModel } from '../../test-support/models.ts';
import { equalWords } from './choices.ts';
import { countFaults, faultProbes, repeatsWords } from './faults.ts';
import { exportedBytes, weightBytes } from './sizes.ts';

test.each([8, 32])('the size that fit reckons with is that of a real export, at %i bits', async (bits) => {
  const model = untrainedModel();
  expect(await exportedBytes(model, bits)).toBe(
    weightBytes(model.network, bits) + JSON.stringify(model.vocabulary).length,
  );
});

test('rankings are cut to the same number of source words', () => {
  const rankings = [
    ['a b c\tx', 'd e\tx', 'f\tx'],
    ['a\tx y', 'b\tx', 'c\tx', 'd e\tx'],
  ];
  expect(equalWords(rankings, 100)).toEqual([rankings[0].slice(0, 2), rankings[1]]);
  expect(equalWords(rankings, 3)).toEqual([['a b c\tx'], rankings[1].slice(0, 3)]);
});

test('each fault is told from a right translation', () => {
  expect(['Perro, perro.', 'el sol el sol', 'el perro del perro', 'la lata'].map(repeatsWords)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const dev = [
    ['I see a dog.', 'Veo un perro.'],
    ['It is big.', 'Es muy grande.'],
  ];
  const probes = faultProbes(dev, ['dog\tn\tperro [m]', 'see\tv\tver'], ['en', 'es']);
  const count = (name, translation) => countFaults(probes[name], () => translation);
  expect(['Perro.', 'amor'].map((text) => count('Wrong word, no full stop', text))).toEqual(['0 of 1', '1 of 1']);
  const joined = ['Veo un perro.', 'Veo un perro. Es grande.', 'Veo un perro y es grande.'];
  expect(joined.map((text) => count('Dropped sentence', text))).toEqual(['1 of 1', '0 of 1', '0 of 1']);
});
