import { expect, test } from 'vitest';
import { untrainedModel } from '../../test-support/models.ts';
import { sentencePieces, Tokeniser } from '../text/tokeniser.ts';
import { planLine, type Segment } from './plan.ts';
import { writeSentence } from './write.ts';

const entries = 'hammock\tn\thamaca [f]; chinchorro [m]\npill\tn\tpastilla [f]';
const tokeniser = new Tokeniser({ ...untrainedModel(), dictionaries: { en: { entries, common: '' } } });
const direction = { from: 'en', to: 'es', formality: 'auto' } as const;

/** As if the network had written each of `texts`, with this probability for each z and certainty elsewhere. */
function write(source: string, texts: string[], probability: number) {
  const segment = planLine(source, direction, tokeniser, 80).find((part) => typeof part !== 'string') as Segment;
  const found = texts.map((text) => {
    const tokens = tokeniser.target(sentencePieces(text, 'es'), []);
    return {
      tokens,
      scores: tokens.map((token) => (tokeniser.subwords.bytes(token)[0] === 122 ? Math.log(probability) : 0)),
    };
  });
  return writeSentence(found, segment, direction, tokeniser);
}

test('each word gets its own confidence, and alternatives are distinct', () => {
  const { text, words, alternatives, confidence } = write(
    'Is it rice?',
    ['¿es arroz aún?', '¿Es arroz aún?', '¿hay arroz?'],
    0.1,
  );
  expect(words.map(({ start, end, confidence }) => [text.slice(start, end), confidence])).toEqual([
    ['Es', 1],
    ['arroz', expect.closeTo(0.1)],
    ['aún', 1],
  ]);
  expect(alternatives).toEqual(['¿Hay arroz?']);
  expect(confidence).toBeLessThan(1);
});

test.each([
  ['an unsure guess gives way to the dictionary', 'Hammock?', '¿martizo?', 0.2, '¿Hamaca?'],
  ['a sure one stands', 'hammock', 'martizo', 0.95, 'martizo'],
  ['an inflected form keeps its guess', 'pills', 'zpastillas', 0.2, 'zpastillas'],
  ['an unknown name is copied', 'Xochimilco', 'leche zeta', 0.2, 'Xochimilco'],
])('a word alone: %s', (_, source, guess, probability, expected) => {
  expect(write(source, [guess], probability).text).toBe(expected);
});
