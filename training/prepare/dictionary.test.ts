import { expect, test } from 'vitest';
import { scratch } from '../../test-support/files.ts';
import { dictionaryFiles, readEntries } from './dictionary.ts';

const file = scratch();

test('our dictionary parses, with 15,000 headwords each way', async () => {
  for (const files of await dictionaryFiles('data/dictionary', ['en', 'es'])) {
    const headwords = new Set((await readEntries(files)).map((line) => line.split('\t')[0]));
    expect(headwords.size).toBeGreaterThanOrEqual(15_000);
  }
});

test('a bad entry is named with its file and line', async () => {
  await expect(readEntries([file('bad.tsv', 'cat\tn\tgato [m]\n\ndog\tn\n')])).rejects.toThrow(
    /bad\.tsv, line 3: the entry for "dog"/,
  );
});
