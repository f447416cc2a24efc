import type { Lemma } from './inflection.ts';

/** What the text pipeline needs to know about one language. */
export interface LanguageRules {
  /** Lower-case abbreviations, without their dot, that never end a sentence. */
  titles: ReadonlySet<string>;
  /** Abbreviations that end a sentence only when a capital follows. */
  abbreviations: ReadonlySet<string>;
  /** Nouns that are followed by a letter, as in "vitamin C". */
  lettered: ReadonlySet<string>;
  /** Words before which an over-long sentence may be cut. */
  conjunctions: ReadonlySet<string>;
  /** Endings that leave a number a number (3rd, 5pm) rather than make it a code (12B). */
  numberSuffixes: ReadonlySet<string>;
  /** `plain` matches a text that is surely negated, and `any` one that may be. */
  negation?: { plain: RegExp; any: RegExp };
  /** Runs of letters that the language does not use, which are copied. Global. */
  foreignScript?: RegExp;
  /** The dictionary forms that a word, in lower case and without accents, may be an inflection of. */
  lemmas?: (word: string) => Lemma[];
  /** Removes spelling that follows from a rule, so that the network need not learn it. */
  simplify?: (masked: string) => string;
  /** Puts that spelling back. `values` are the texts of the placeholders, in order. */
  respell?: (masked: string, values: readonly string[]) => string;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.match(/\S+/g));
}

export const NOT_LATIN = /[^\P{L}\p{Script=Latin}µ](?:[^\P{L}\p{Script=Latin}]|\p{M}| (?=[^\P{L}\p{Script=Latin}]))*/gu;
