import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedText } from '../../test-support/text.ts';
import { learnVocabulary } from '../../training/subwords/vocabulary.ts';
import { applyCase, foldCase, sentenceCase } from './casing.ts';
import { rulesFor } from './languages/index.ts';
import { normalise } from './normalise.ts';
import { toPieces } from './pieces.ts';
import { protect, restore } from './placeholders.ts';
import { Tokeniser } from './tokeniser.ts';

const corpus = [{ pairs: [['Where is the hotel?', '¿Dónde está el hotel?'] as const], weight: 2 }];
const vocabulary = learnVocabulary(corpus, ['en', 'es'], 1000, true);
const tokeniser = new Tokeniser({ vocabulary });

function sourceTokens(text: string, using = tokeniser): string {
  const ids = using.source(protect(text, rulesFor('en')), { from: 'en', to: 'es', formality: 'formal' });
  return ids.map((id) => vocabulary.tags[id] ?? Buffer.from(using.subwords.bytes(id)).toString()).join('|');
}

test('a source has its tags, its placeholders and the special ending', () => {
  expect(sourceTokens('Where is Hotel 7?')).toBe('<to:es>|<formal>| where| is|<capital>| hotel|<number>|<slot:0>|?|@@');
});

test('the special ending can be left off', () => {
  const plain = new Tokeniser({ vocabulary: { ...vocabulary, specialEnding: false } });
  expect(sourceTokens('hotel', plain)).toBe('<to:es>|<formal>| hotel');
});

test('capitals that mean nothing do not reach the network', () => {
  for (const text of ['WHERE IS THE HOTEL?', 'WHere is the hotel?', 'where is the hotel?']) {
    expect(sourceTokens(text)).toBe(sourceTokens('Where is the hotel?'));
  }
});

test.each(['¿Dónde está Ana?', 'SALIDA', 'hola Ana', 'iPhone roto'])('%s gets its capitals back', (text) => {
  expect(applyCase(foldCase(text), sentenceCase(text))).toBe(text);
});

test('any text is spelled and read back exactly', () => {
  fc.assert(
    fc.property(typedText.map(normalise), (text) => {
      const ids = tokeniser.target(toPieces(text), []);
      expect(tokeniser.read(ids, 'es', []).text).toBe(text);
    }),
    { numRuns: 500 },
  );
});

test('placeholders may change places, and English gets its I and its ordinals', () => {
  const source = protect('22 y 3', rulesFor('es'));
  const ids = tokeniser.target(toPieces("i'm \ufffcth of \ufffcth"), [1, 0]);
  expect(restore(tokeniser.read(ids, 'en', source.placeholders))).toBe("I'm 3rd of 22nd");
});

test('two numbers are never written as one', () => {
  const source = protect('2 y 5 y 7 y 9', rulesFor('es'));
  const ids = tokeniser.target(toPieces('\ufffc\ufffc.\ufffc-\ufffc'), [0, 1, 2, 3]);
  expect(restore(tokeniser.read(ids, 'en', source.placeholders))).toBe('2 5. 7-9');
});
