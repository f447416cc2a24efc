import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRevision } from './is-revision.ts';

test('typing on is always a revision', () => {
  fc.assert(fc.property(fc.string(), fc.string(), (start, more) => isRevision(start, start + more)));
});

test.each([
  ['I need a docter', 'I need a doctor.', true],
  ['I need a doctor.', 'I need a taxi.', false],
  ['Take 2 tablets a day.', 'Take 3 tablets a day.', false],
  ['no', 'ok', false],
])('"%s" then "%s": %s', (earlier, later, expected) => {
  expect(isRevision(earlier, later)).toBe(expected);
});
