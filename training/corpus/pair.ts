/** A corpus's two language codes, in the order of its columns. */
export type Languages = readonly [string, string];

/** A text and its translation, in the order of `Languages`. */
export type Pair = readonly [string, string];

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export interface WeightedPairs {
  pairs: readonly Pair[];
  /** How many times a pair is seen in one pass; 0.5 is every other pass. */
  weight: number;
  /** Use the pairs only from this language, because that side is a poor example to imitate. */
  from?: string;
}
