import { expect, test } from 'vitest';
import { mendNames } from './names.ts';

const KNOWN = new Set(['London', 'Londres', 'para', 'Bus']);

test.each([
  ['Bus to Huehuetenango', 'Autobús a Huetenango', 'Autobús a Huehuetenango'],
  ['Bus to Ollantaytambo', 'Autobús a ollantaytambo', 'Autobús a Ollantaytambo'],
  ['Zihuatanejo', 'Zihuanejo', 'Zihuatanejo'],
  ['Bus to London', 'Autobús a Londres', 'Autobús a Londres'],
  ['Bus for Paracas', 'Autobús para Parca', 'Autobús para Paracas'],
  ['Bus to Lithuania', 'Autobús a Lituania', 'Autobús a Lituania'],
])('%s: %s', (source, translation, expected) => {
  expect(mendNames(source, translation, (word) => KNOWN.has(word))).toBe(expected);
});
