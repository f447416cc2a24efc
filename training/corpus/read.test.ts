import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratch, tsv } from '../../test-support/files.ts';
import { readAllPairs } from './read.ts';
import { readTexts } from './read-texts.ts';

const file = scratch();
const read = (...paths: string[]) => readAllPairs(paths, ['en', 'es']);
const PAIRS = [
  ['Yes, please.', 'Sí, por favor.'],
  ['"Stop" means halt; wait.', '"Alto" significa parar; espere.'],
  ['Fish & chips', 'Pescado con papas'],
];
const CLEAN = tsv(PAIRS);
const spreadsheet = (separator: string): string =>
  PAIRS.map(
    (pair) =>
      `${pair.map((cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator)}\r\n`,
  ).join('');
const tuv = (language: string, text: string): string =>
  `<tuv xml:lang="${language}"><seg>${text.replace('&', '&amp;')}</seg></tuv>`;
const TMX = `<?xml version="1.0" encoding="UTF-8" ?>\n<tmx version="1.4"><header/><body>\n${PAIRS.map(
  ([en, es]) => `<tu>\n${tuv('ES-mx', `<bpt>{b}</bpt>${es}`)}\n${tuv('fr', 'non')}\n${tuv('en', en)}\n</tu>\n`,
).join('')}</body></tmx>\n`;

test.each([
  ['clean.tsv', CLEAN],
  ['packed.tsv.gz', gzipSync(CLEAN)],
  ['windows.tsv', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['old-mac.tsv', CLEAN.replaceAll('\n', '\r')],
  ['gaps.tsv', `\n${CLEAN.replaceAll('\n', '\n\t\n\n').trimEnd()}`],
  ['header.tsv', `English\tSpanish\n${CLEAN}`],
  ['roles.tsv', `source_text\ttarget_text\n${CLEAN}`],
  ['titled.tsv', `My corpus\t\n\t\nen\tes\n${CLEAN}`],
  ['reordered.tsv', tsv([['Notes', 'Español', 'Inglés'], ...PAIRS.map(([en, es]) => ['fine', es, en])])],
  ['extra.tsv', tsv(PAIRS.map((pair) => [...pair, 'CC-BY', '0.9']))],
  ['tatoeba.tsv', tsv(PAIRS.map(([en, es], i) => [`127${i}`, en, `248${i}`, es]))],
  ['excel.txt', spreadsheet('\t')],
  ['comma.csv', spreadsheet(',')],
  ['semicolon.csv', `\ufeffsep=;\r\neng;spa\r\n${spreadsheet(';')}`],
  ['memory.tmx', TMX],
  ['memory.tmx.gz', gzipSync(`\ufeff${TMX.replaceAll('\n', '\r\n')}`)],
])('%s reads like the clean file', async (name, content) => {
  expect(await read(file(name, content))).toEqual(PAIRS);
});

test("a corpus's own quotes are text", async () => {
  const pairs = [
    ['"Run!"', '"¡Corre!"'],
    ['Go.', 'Ve.'],
  ];
  expect(await read(file('quotes.tsv', tsv(pairs)))).toEqual(pairs);
});

test.each([',', '\t'])('a spreadsheet cell may hold a line break, with separator %j', async (separator) => {
  expect(await read(file('break.csv', 'a b,c d\n"two\nlines",dos\ne,f\n'.replaceAll(',', separator)))).toEqual([
    ['a b', 'c d'],
    ['two lines', 'dos'],
    ['e', 'f'],
  ]);
});

test('Moses files pair up in either order, or from one name', async () => {
  const en = file('m.en-es.en', `\ufeff${PAIRS.map(([text]) => text).join('\r\n\r\n')}\r\n\r\n`);
  const es = file('m.en-es.es.gz', gzipSync(PAIRS.map(([, text]) => text).join('\n\n')));
  for (const paths of [[en, es], [es, en], [en]]) expect(await read(...paths)).toEqual(PAIRS);
});

test('a large file keeps its pairs and its line numbers across chunks', async () => {
  const pairs = Array.from({ length: 30_000 }, (_, i) => [`line ${i}`, `línea ñ ${i}`]);
  const text = tsv(pairs).replaceAll('\n', '\r\n');
  expect(tsv(await read(file('large.tsv', text)))).toBe(tsv(pairs));
  await expect(read(file('late.tsv', Buffer.concat([Buffer.from(text), Buffer.of(0xff)])))).rejects.toThrow(
    'line 30001: not valid UTF-8',
  );
});

test.each([
  [/u\.en, line 3: no partner, because .*u\.es ends at line 2/, [file('u.en', 'a\nb\nc\n'), file('u.es', 'x\ny\n')]],
  [/latin1\.tsv, line 2: not valid UTF-8/, [file('latin1.tsv', Buffer.from('a\tb\nyes\tsí\n', 'latin1'))]],
  [/utf16\.tsv, line 1: not valid UTF-8/, [file('utf16.tsv', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'))]],
  [/half\.tsv, line 4: one side of the pair is missing/, [file('half.tsv', `${CLEAN}alone\n`)]],
  [/prose\.txt does not hold pairs/, [file('prose.txt', 'Yes, please.\nNo, thanks.\n')]],
  [/empty\.tsv holds no en-es pairs/, [file('empty.tsv', '')]],
  [/cut\.tsv\.gz: unexpected end/, [file('cut.tsv.gz', gzipSync(CLEAN).subarray(0, 40))]],
  [/cut\.tmx, line \d+: not valid TMX/, [file('cut.tmx', TMX.slice(0, -20))]],
])('refuses with %s', async (message, paths) => {
  await expect(read(...paths)).rejects.toThrow(message);
});

test('sample text may be sentences or pairs', async () => {
  expect(await readTexts(file('typed.txt', '\ufeffYes, sir\r\n\r\nNo, sir\r\n'), ['en', 'es'])).toEqual([
    ['Yes, sir'],
    ['No, sir'],
  ]);
  expect(await readTexts(file('typed.tsv', `en\tes\n${CLEAN}`), ['en', 'es'])).toEqual(PAIRS);
});
