import fc from 'fast-check';

const FRAGMENTS = [
  ...'the Hotel TAXI iPhone niño está don’t I Sra. etc. 3.50 12:30 $5 20€ KX42 5th 500mg www.a.com b@c.es 😴 👋🏽 1️⃣ 東京 ß İ'.split(
    ' ',
  ),
  ...' .,:;?!¿¡"\'()-/&%#_…\u00a0\u0301\u200b',
  ...[' ', ' ', ' ', '. ', ', '],
];

/** One line of what people type, with arbitrary characters among it. */
export const typedText: fc.Arbitrary<string> = fc.string({
  unit: fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...FRAGMENTS) }, fc.string({ unit: 'binary', maxLength: 2 })),
  maxLength: 30,
  size: 'max',
});
