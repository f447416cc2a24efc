import { expect, test } from 'vitest';
import { isPlainly } from './language-guess.ts';

const WORDS = { en: 'where is the hotel no taxi want some', es: 'dónde está el hotel no taxi paella gazpacho' };
const knows = (word: string, language: string) => WORDS[language].split(' ').includes(word.toLowerCase());

test.each([
  ['¿Dónde está el hotel?', true],
  ['paella', true],
  ['Where is the hotel?', false],
  ['No taxi', false],
  ['Want some paella, gazpacho?', false],
  ['Xyzzy 12', false],
])('"%s" is plainly Spanish: %s', (text, expected) => {
  expect(isPlainly(text, 'es', 'en', knows)).toBe(expected);
});
