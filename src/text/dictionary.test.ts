import { expect, test } from 'vitest';
import { Dictionary, parseEntry } from './dictionary.ts';
import { HINT_CLOSE, HINT_OPEN, Hinter } from './hints.ts';
import { rulesFor } from './languages/index.ts';
import { fromPieces, toPieces } from './pieces.ts';

const ENTRIES = {
  es: [
    'jamón\tn [m]\tham',
    'nuez\tn [f]\twalnut',
    'corto\tadj\tshort',
    'cortar\tv\tcut',
    'hervir\tv\tboil',
    'tocar\tv\ttouch',
    'poner\tv\tput\tpuso',
    'fruto seco\tn [m]\tnut',
    'granada\tn [f]\tpomegranate',
  ],
  en: ['berry\tn\tbaya [f]', 'stop\tv\tparar', 'bake\tv\thornear', 'mouse\tn\tratón [m]\tmice'],
};

test('an entry has senses with gender, cue and regions', () => {
  expect(parseEntry('straw\tn\tpaja [f] (hay); popote [m] @MX,GT').senses).toEqual([
    { text: 'paja', gender: 'f', cue: 'hay', regions: [] },
    { text: 'popote', gender: 'm', regions: ['MX', 'GT'] },
  ]);
  expect(() => parseEntry('straw\tnoun\tpaja')).toThrow('"straw" cannot be read at "noun"');
});

test.each([
  ['es', 'JAMON', 'jamón'],
  ['es', 'jamones', 'jamón'],
  ['es', 'nueces', 'nuez'],
  ['es', 'cortas', 'corto'],
  ['es', 'cortó', 'cortar'],
  ['es', 'córtelo', 'cortar'],
  ['es', 'hierve', 'hervir'],
  ['es', 'toquen', 'tocar'],
  ['es', 'puso', 'poner'],
  ['es', 'frutos secos', 'fruto seco'],
  ['es', 'xilófono', undefined],
  ['en', 'berries', 'berry'],
  ['en', 'stopped', 'stop'],
  ['en', 'baking', 'bake'],
  ['en', 'mice', 'mouse'],
] as const)('%s: %s leads to %s', (language, word, headword) => {
  expect(new Dictionary(ENTRIES[language].join('\n'), rulesFor(language)).lookUp(word)[0]?.headword).toBe(headword);
});

test.each([
  ['sin nueces ni jamón', 'sin nueces< walnut> ni jamón'],
  ['jamón', 'jamón< ham>'],
  ['con frutos secos.', 'con frutos secos< nut>.'],
  ['voy a Granada.', 'voy a Granada.'],
  ['zumo de Granada', 'zumo de Granada< pomegranate>'],
])('hints for "%s"', (text, expected) => {
  const hinter = new Hinter({ entries: ENTRIES.es.join('\n'), common: 'jamon frutos secos' }, 'es');
  expect(
    fromPieces(hinter.hint(toPieces(text)).join(''))
      .replace(HINT_OPEN, '<')
      .replace(HINT_CLOSE, '>'),
  ).toBe(expected);
});
