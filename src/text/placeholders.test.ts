import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedText } from '../../test-support/text.ts';
import { rulesFor } from './languages/index.ts';
import { normalise } from './normalise.ts';
import { protect, restore } from './placeholders.ts';

test.each([
  ['It is 1,204.75 € or US$ 90.', ['price 1,204.75 €', 'price US$ 90']],
  ['For 12 500 € or $1 200', ['price 12 500 €', 'price $1 200']],
  ['Room 12 $40', ['number 12', 'price $40']],
  ['Take 1 of 2.5 mg, not 500mg.', ['one 1', 'measure 2.5 mg', 'measure 500mg']],
  ['Take 2 500 mg tablets', ['number 2', 'measure 500 mg']],
  ['It was -5 °C in 1999.', ['measure -5 °C', 'year 1999']],
  ['From 7:45pm, 24-hour, on the 3rd', ['time 7:45', 'number 24', 'number 3']],
  ['Type sol[7]^%, or *luz_2+.', ['code sol[7]^%', 'code *luz_2+']],
  ['Seat 12B on IB-6841, key mar_#7, at a B&B!', ['code 12B', 'code IB-6841', 'code mar_#7', 'code B&B']],
  ['Call +34 600 123 456.', ['number +34 600 123 456']],
  ['See (https://a.org/x_(y)?q=1), or renfe.com.', ['code https://a.org/x_(y)?q=1', 'code renfe.com']],
  ["Write to ana.o'neil@mail.example.", ["code ana.o'neil@mail.example"]],
  ['Nice 👍🏿 and 🇲🇽 and 1️⃣ too', ['symbol 👍🏿', 'symbol 🇲🇽', 'symbol 1️⃣']],
  ['Go to 東京 or Москва.', ['code 東京', 'code Москва']],
  ["Well-known and/or cheap, isn't it?", []],
])('%s', (text, expected) => {
  const { placeholders } = protect(text, rulesFor('en'));
  expect(placeholders.map(({ kind, text }) => `${kind} ${text}`)).toEqual(expected);
});

test('no digit or emoji is left for the network, and restoring gives the text back', () => {
  fc.assert(
    fc.property(typedText.map(normalise), (text) => {
      const masked = protect(text, rulesFor('es'));
      expect(masked.text).not.toMatch(/[\p{N}\p{Extended_Pictographic}]/u);
      expect(restore(masked)).toBe(text);
    }),
    { numRuns: 500 },
  );
});
