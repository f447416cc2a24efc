import { append } from '../../src/text/append.ts';
import { type Languages, type Pair, SIDES, type Side, type WeightedPairs } from '../corpus/pair.ts';
import { countWords, lowerWords } from '../corpus/words.ts';

const MAX_TERM_WORDS = 3;
/** Letters, spaces, hyphens and apostrophes: a term, rather than a definition or an affix. */
const TERM = /^\p{L}(?:[\p{L}' -]*\p{L})?$/u;

/** For each word, the pairs whose `side` holds it. */
function indexWords(pairs: readonly Pair[], side: Side): Map<string, number[]> {
  const index = new Map<string, number[]>();
  pairs.forEach((pair, number) => {
    for (const word of new Set(lowerWords(pair[side]))) {
      append(index, word, number);
    }
  });
  return index;
}

/** The numbers in both sorted lists. */
function common(a: readonly number[], b: readonly number[]): number[] {
  const both: number[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) both.push(a[i]);
    if (a[i] < b[j]) i++;
    else j++;
  }
  return both;
}

/**
 * Single words and short terms to train on, one corpus for each direction. A lexicon lists senses in no
 * useful order, so each term gets the translation that the corpus pairs with it most closely (by Dice's
 * coefficient). A term for which the corpus bears out no translation is left out.
 */
export function lexiconTerms(
  lexicon: readonly Pair[],
  corpus: readonly Pair[],
  languages: Languages,
  weight: number,
): WeightedPairs[] {
  const indexes = SIDES.map((side) => indexWords(corpus, side));
  const entries = lexicon
    .filter((pair) => pair.every((term) => TERM.test(term) && countWords(term) <= MAX_TERM_WORDS))
    .map((pair) => {
      const [first, second] = SIDES.map((side) =>
        lowerWords(pair[side])
          .map((word) => indexes[side].get(word) ?? [])
          .reduce(common),
      );
      return { pair, dice: common(first, second).length / (first.length + second.length) };
    })
    .filter(({ dice }) => dice > 0.02)
    .sort((a, b) => a.dice - b.dice);
  return SIDES.map((side) => ({
    pairs: [...new Map(entries.map(({ pair }) => [pair[side], pair])).values()],
    weight,
    from: languages[side],
  }));
}
