export type Address = 'formal' | 'informal';

/** What preparing a corpus needs to know about one language, beyond `src/text/languages/`. */
export interface CorpusRules {
  /** Lower-case words that are common in this language; they tell it from another. */
  commonWords: ReadonlySet<string>;
  /** Number words, with how each is written in digits. */
  numerals?: ReadonlyMap<string, string>;
  /** Matches text in which a number word is something else, as in "this one". */
  notNumeral?: RegExp;
  /** A number below 10,000 in words, to stand between two texts. Undefined where it would make no sense. */
  spellNumber?: (value: number, before: string, after: string) => string | undefined;
  /** The text as someone in a hurry types it. */
  hurried?: (text: string) => string;
  /** For a language with one "you": whether the text speaks to someone, by pronoun or by command. */
  speaksTo?: (text: string) => { pronoun: boolean; command: boolean };
  /**
   * For a language with two: which one the grammar shows, given what the translation says.
   * `nobody` when the text addresses no one, and undefined when it cannot be told.
   */
  address?: (text: string, translation: { pronoun: boolean; command: boolean }) => Address | 'nobody' | undefined;
}

/** Reads "one=1 two=2". */
export function numeralMap(text: string): ReadonlyMap<string, string> {
  return new Map(text.split(/\s+/).map((entry) => entry.split('=') as [string, string]));
}
