import { TAG } from '../../src/text/tags.ts';
import type { Tokeniser } from '../../src/text/tokeniser.ts';
import type { Augmentation } from '../prepare/augment.ts';
import type { Random } from '../random.ts';
import type { Example } from './batches.ts';
import { MAX_SOURCE_TOKENS } from './examples.ts';

/** Of the tokens in an example that is respelled. */
const SPLIT = 0.12;

/**
 * Changes a source's tokens so that many passes do not teach it by heart: a word may be spelled in smaller
 * subwords, and a hinted word may be garbled, so that only its hint says what it means.
 */
export function addNoise(example: Example, tokeniser: Tokeniser, rates: Augmentation, random: Random): Example {
  const { subwords } = tokeniser;
  const hint = subwords.tag(TAG.hintOpen);
  const split = (id: number): number[] => (random.chance(SPLIT) && subwords.parts(id)?.flatMap(split)) || [id];
  const garbled = example.source.map((id, at) => {
    if (example.source[at + 1] !== hint || !random.chance(rates.garbledHinted)) return id;
    const other = random.below(subwords.size);
    return tokeniser.isText(other) ? other : id;
  });
  const source = random.chance(rates.smallerSubwords) ? garbled.flatMap(split) : garbled;
  return source.length <= MAX_SOURCE_TOKENS ? { ...example, source } : example;
}
