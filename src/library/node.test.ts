import { expect, test } from 'vitest';
import { open } from './node.ts';

const EN_ES = { from: 'en', to: 'es' };

test('two translators work side by side, and a closed one says so', async () => {
  const [first, second] = await Promise.all([open(), open()]);
  expect(await first.translate('water\r\n\r\n7', { ...EN_ES, beam: undefined })).toBe('agua\n\n7');
  first.close();
  first.close();
  await expect(first.translate('water', EN_ES)).rejects.toThrow('closed');
  expect(await second.translateInDetail('water', EN_ES)).toMatchObject([[{ text: 'agua' }]]);
  expect(second.lookUp('aguas', 'es').map(({ headword }) => headword)).toContain('agua');
});

test('bad input is named', async () => {
  const bolsillo = await open();
  await expect(bolsillo.translate(['water'], EN_ES)).rejects.toThrow('must be a string');
  await expect(bolsillo.translate('water')).rejects.toThrow('between en and es');
  await expect(bolsillo.translate('water', { ...EN_ES, formality: 'polite' })).rejects.toThrow('not polite');
  await expect(open('absent')).rejects.toThrow('absent does not hold a whole pack');
});
