/** A dictionary form that a word may come from, and the parts of speech that inflect that way. */
export type Lemma = readonly [string, readonly string[]];

/** An ending, what may have stood in its place, and the parts of speech that take it. */
export type Inflection = readonly [RegExp, readonly string[], readonly string[]];

const SHORTEST_LEMMA = 3;

export function undo(word: string, inflections: readonly Inflection[]): Lemma[] {
  return inflections
    .flatMap(([ending, originals, pos]) =>
      ending.test(word) ? originals.map((original): Lemma => [word.replace(ending, original), pos]) : [],
    )
    .filter(([lemma]) => lemma.length >= SHORTEST_LEMMA);
}
