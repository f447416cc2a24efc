import { expect, test } from 'vitest';
import { isPersonalName } from './personal-names.ts';

const isWord = (word: string) => !['Aldridge', 'Quispe'].includes(word);

test.each(['Lucía:', 'Juan', 'Mark Green', 'Rosa Quispe Flores', 'María José Blanco,', 'Bill Aldridge.'])(
  '%s is a name',
  (text) => expect(isPersonalName(text, isWord)).toBe(true),
);

test.each([
  'Bill:',
  'Rosa',
  'Rose Garden',
  'Will Call',
  'Rosa Blanca',
  'Juan Llegó',
  'Mary is here.',
  'Note:',
  'lucía',
  '',
])('%s is not', (text) => expect(isPersonalName(text, isWord)).toBe(false));
