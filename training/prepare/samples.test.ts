import { expect, test } from 'vitest';
import { rulesFor } from '../../src/text/languages/index.ts';
import { protect } from '../../src/text/placeholders.ts';
import type { Pair, WeightedPairs } from '../corpus/pair.ts';
import { alignPlaceholders } from './align-placeholders.ts';
import { AUGMENTATION, NO_AUGMENTATION } from './augment.ts';
import { addressOf } from './formality.ts';
import { type Preparation, Samples } from './samples.ts';
import { lexiconTerms } from './terms.ts';

const languages = ['en', 'es'] as const;
const QUESTION: Pair = ['Is Marta in Cádiz?', '¿Está Marta en Cádiz?'];

function firstRound(corpus: WeightedPairs, change: Partial<Preparation> = {}): string[] {
  const samples = new Samples([corpus], {
    languages,
    seed: 1,
    doubleCorpus: false,
    augmentation: NO_AUGMENTATION,
    ...change,
  });
  return [...samples.round(0)].map(({ source, target }) => `${source} > ${target}`);
}

test('a pair is used both ways, as often as its weight, sentence by sentence', () => {
  expect(firstRound({ pairs: [['Hi. Sit.', 'Hola. Siéntese.']], weight: 1 }).sort()).toEqual([
    'Hi. > Hola.',
    'Hola. > Hi.',
    'Sit. > Siéntese.',
    'Siéntese. > Sit.',
  ]);
  expect(firstRound({ pairs: [['a', 'b']], weight: 3, from: 'es' })).toEqual(['b > a', 'b > a', 'b > a']);
});

test('the double corpus adds each pair without its final marks', () => {
  const pairs: Pair[] = [
    ['A dog.', 'Un perro.'],
    ['Who?', '¿Quién?'],
    ['cat', 'gato'],
  ];
  expect(firstRound({ pairs, weight: 1, from: 'en' }, { doubleCorpus: true }).sort()).toEqual([
    'A dog > Un perro',
    'A dog. > Un perro.',
    'Who > Quién',
    'Who? > ¿Quién?',
    'cat > gato',
  ]);
});

test.each([
  ['noFinalMark', 'Está Marta en Cádiz'],
  ['lowerCase', '¿está marta en cádiz?'],
  ['allCaps', '¿ESTÁ MARTA EN CÁDIZ?'],
  ['hurried', 'Esta Marta en Cadiz?'],
])('%s changes the source and leaves the target right', (name, source) => {
  const augmentation = { ...NO_AUGMENTATION, [name]: 1 };
  expect(firstRound({ pairs: [QUESTION], weight: 1, from: 'es' }, { augmentation })).toEqual([
    `${source} > ${QUESTION[0]}`,
  ]);
});

test('a name is swapped for the same one on both sides', () => {
  const samples = firstRound(
    { pairs: [QUESTION], weight: 50, from: 'en' },
    { augmentation: { ...NO_AUGMENTATION, swappedName: 1 } },
  );
  for (const sample of samples) expect(sample).toMatch(/^Is (.+) in (.+)\? > ¿Está \1 en \2\?$/);
  expect(new Set(samples).size).toBeGreaterThan(10);
});

test('the seed decides everything', () => {
  const [first, again, other] = [1, 1, 2].map((seed) =>
    firstRound({ pairs: [QUESTION], weight: 30 }, { augmentation: AUGMENTATION, seed }),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each([
  ['Do you have a pen?', '¿Tienes un bolígrafo?', 'informal'],
  ['Do you have a pen?', '¿Tiene un bolígrafo?', 'formal'],
  ['Where did you go?', '¿Adónde fuiste?', 'informal'],
  ['Do you have a pen?', '¿Tenés una birome?', 'informal'],
  ['I want to help you.', 'Quiero ayudarte.', 'informal'],
  ['Turn left.', 'Gira a la izquierda.', 'informal'],
  ['Turn left.', 'Gire a la izquierda.', 'formal'],
  ['Do not lean on the door.', 'No se apoye en la puerta.', 'formal'],
  ["Don't step on it.", 'No lo pises.', 'informal'],
  ['Tell me.', 'Dígame.', 'formal'],
  ['Study, or you will fail.', 'Estudia, o no aprobarás.', 'informal'],
  ['Your tea is ready.', 'Su té está listo.', 'formal'],
  ['She has a pen.', 'Tiene un bolígrafo.', 'nobody'],
  ['These bills are sad.', 'Estas cuentas son tristes.', 'nobody'],
  ['Are you ready?', '¿Están ustedes listos?', undefined],
  ['What do you do in your free time?', '¿Qué hacen en su tiempo libre?', undefined],
  ['You cannot smoke here.', 'No se puede fumar aquí.', undefined],
])('%s / %s is %s', (english, spanish, address) => {
  expect(addressOf([english, spanish], 1, languages)).toBe(address);
});

test('a term gets the translation that the corpus bears out', () => {
  const lexicon: Pair[] = [
    ['bank', 'orilla'],
    ['bank', 'banco'],
    ['grouse', 'urogallo'],
    ['-ness', '-dad'],
  ];
  const corpus: Pair[] = [
    ['The bank is shut.', 'El banco cerró.'],
    ['The shore.', 'La orilla.'],
  ];
  expect(lexiconTerms(lexicon, corpus, languages, 1)[0]).toEqual({ pairs: [['bank', 'banco']], weight: 1, from: 'en' });
});

test('placeholders pair off by value, in whatever order and spelling', () => {
  const align = (...pair: string[]) =>
    alignPlaceholders(protect(pair[0], rulesFor('en')).placeholders, protect(pair[1], rulesFor('es')).placeholders);
  expect(align('$3.50 for 2', 'Por 2 son 3,50 $')).toEqual([1, 0]);
  expect(align('5 miles', '8 kilómetros')).toBeUndefined();
  expect(align('at 5', 'a las cinco')).toBeUndefined();
});

test.each([
  [
    'Two beers and also one water.',
    'Dos cervezas y también un agua.',
    '2 beers and also 1 water. > 2 cervezas y también 1 agua.',
  ],
  ['On the third floor.', 'En la tercera planta.', 'On the 3rd floor. > En la 3ª planta.'],
  ['Thirty-two days.', 'Treinta y dos días.', 'Thirty-two days. > Treinta y dos días.'],
  ['This one is a gift.', 'Este es un regalo.', 'This one is a gift. > Este es un regalo.'],
  ['In two weeks.', 'En quince días.', 'In two weeks. > En quince días.'],
])('digits for "%s"', (english, spanish, expected) => {
  const augmentation = { ...NO_AUGMENTATION, digits: 1 };
  expect(firstRound({ pairs: [[english, spanish]], weight: 1, from: 'en' }, { augmentation })).toEqual([expected]);
});

test('a spelled number becomes another, the same on both sides and agreeing with its noun', () => {
  const augmentation = { ...NO_AUGMENTATION, numberWords: 1 };
  const samples = firstRound(
    { pairs: [['Two pills.', 'Dos pastillas.']], weight: 30_000, from: 'en' },
    { augmentation },
  );
  expect(samples).toEqual(
    expect.arrayContaining([
      'Sixteen pills. > Dieciséis pastillas.',
      'Forty-five pills. > Cuarenta y cinco pastillas.',
      'Five hundred pills. > Quinientas pastillas.',
      'One hundred and fifty pills. > Ciento cincuenta pastillas.',
      'Two thousand three hundred pills. > Dos mil trescientas pastillas.',
    ]),
  );
  expect(samples.filter((sample) => /uno|undefined/.test(sample))).toEqual([]);
  expect(firstRound({ pairs: [['At two.', 'A las dos.']], weight: 1, from: 'en' }, { augmentation })).toEqual([
    'At two. > A las dos.',
  ]);
});

test("a person's name that a translator changed is put back, and a city's is not", () => {
  const copied: Pair = ['I saw John and Juan.', 'Vi a John y a Juan.'];
  const pairs: Pair[] = [copied, copied, ['Call John.', 'Llama a Juan.'], ['To London.', 'A Londres.']];
  expect(firstRound({ pairs, weight: 1, from: 'en' })).toEqual(
    expect.arrayContaining(['Call John. > Llama a John.', 'To London. > A Londres.']),
  );
});
