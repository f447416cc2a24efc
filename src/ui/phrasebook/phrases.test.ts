import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { en } from '../strings/en.ts';
import { phrases } from './phrases.ts';

test('the phrasebook has at least 300 different, whole phrases, over every situation', () => {
  expect(new Set(phrases.map(({ texts }) => texts.en)).size).toBe(phrases.length);
  expect(phrases.length).toBeGreaterThanOrEqual(300);
  expect([...new Set(phrases.map(({ situation }) => situation))]).toEqual(Object.keys(en.situations));
  for (const { texts, variants } of phrases) {
    for (const text of [texts.en, texts.es, ...variants.map(({ text }) => text)])
      expect(text).toMatch(/^[¿¡\p{Lu}].+$/u);
    for (const { label } of variants) expect(label).toMatch(/^(?:f|419|[A-Z]{2})$/);
  }
});

test('no phrase of three words or more is in our test files', () => {
  const held = new Set(
    ['travel-dev', 'behaviour'].flatMap((name) => readFileSync(`data/test/${name}.tsv`, 'utf8').split(/[\t\n]/)),
  );
  expect(
    phrases.flatMap(({ texts }) => Object.values(texts)).filter((text) => text.split(' ').length > 2 && held.has(text)),
  ).toEqual([]);
});
