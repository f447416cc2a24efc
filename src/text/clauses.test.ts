import { expect, test } from 'vitest';
import { splitClauses } from './clauses.ts';
import { rulesFor } from './languages/index.ts';
import { protect, restore } from './placeholders.ts';

function split(text: string, longest: number): string[] {
  const rules = rulesFor('en');
  const parts = splitClauses(protect(text, rules), rules, (part) => part.text.length <= longest);
  return parts.map((part) => (typeof part === 'string' ? part : restore(part)));
}

test('a long sentence is cut at a comma rather than in the middle', () => {
  expect(split('We land at 9:30, but the last bus into town leaves at 9:15.', 45)).toEqual([
    'We land at 9:30,',
    ' ',
    'but the last bus into town leaves at 9:15.',
  ]);
});

test('without a comma it is cut before a conjunction', () => {
  expect(split('I stayed in because it rained all day long', 35)[0]).toBe('I stayed in');
});

test('text without spaces is cut too, and nothing is lost', () => {
  const parts = split('ab/cd/ef/gh/ij', 4);
  expect(parts.join('')).toBe('ab/cd/ef/gh/ij');
  expect(parts.every((part) => part.length <= 4)).toBe(true);
});
