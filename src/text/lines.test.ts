import { expect, test } from 'vitest';
import { unwrappedLines } from './lines.ts';

test.each([
  ['Please do not\nfeed the animals.', ['Please do not feed the animals.']],
  ['It is late and\r\nwe must go. The\r\nbus is here.', ['It is late and we must go. The bus is here.']],
  ['One.\n\nTwo.', ['One.', '', 'Two.']],
  ['milk\nbread\neggs', ['milk', 'bread', 'eggs']],
  ['sopa de pollo\narroz con leche', ['sopa de pollo', 'arroz con leche']],
  ['Menu of the day\nSoup is extra.', ['Menu of the day', 'Soup is extra.']],
])('%j', (text, expected) => {
  expect(unwrappedLines(text)).toEqual(expected);
});
