import { expect, test } from 'vitest';
import { bleu, chrF } from './metrics.ts';

// The scores are those of sacreBLEU 2.6.0 with its defaults.
test.each([
  [
    ["The room costs $3.50, doesn't it?", '¿Dónde está el baño?', 'Take 2-3 pills (a.m.) &amp; rest.', 'Go.'],
    ["The room is $3.50, isn't it?", '¿Dónde queda el baño?', 'Take 2-3 pills (a.m.) & rest...', 'Leave now!'],
    62.2739,
    60.4869,
  ],
  [['a b c d e'], ['a b x d e f g'], 20.2529, 19.2668],
  [['Sí 🙂', '', 'muy muy muy bien hecho hoy'], ['Sí', 'No sé.', 'muy bien hecho'], 28.8675, 73.5902],
  [['uno dos'], ['uno dos'], 0.0, 100.0],
  [['abc'], ['xyz'], 0.0, 0.0],
])('%j', (hypotheses, references, expectedBleu, expectedChrF) => {
  expect(bleu(hypotheses, references)).toBeCloseTo(expectedBleu, 3);
  expect(chrF(hypotheses, references)).toBeCloseTo(expectedChrF, 3);
});
