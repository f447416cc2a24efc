import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedText } from '../../test-support/text.ts';
import { normalise } from './normalise.ts';

test.each([
  ['ban\u0303o', 'baño'],
  ['\ufeff  two\u00a0 words\t', 'two words'],
  ['“It’s” «so»…', '"It\'s" "so"...'],
  ['don´t', "don't"],
  ['far\u00admacia\u200b', 'farmacia'],
  ['👨‍👩‍👧 ❤️ ½ m²', '👨‍👩‍👧 ❤️ ½ m²'],
])('%j becomes %j', (text, expected) => {
  expect(normalise(text)).toBe(expected);
});

test('normalising twice changes nothing more', () => {
  fc.assert(fc.property(typedText, (text) => normalise(normalise(text)) === normalise(text)));
});
