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

export const isBlank = (text: string): boolean => !/\S/.test(text);

export const toLine = ([first, second]: Pair): string => `${first}\t${second}`;

/** Tabs and line breaks inside a text would break the rows that we write. */
export const onOneLine = (text: string): string => text.replace(/\s*[\t\r\n]\s*/g, ' ');

/** Called with the place of a row that has text on one side only. */
export type OnIncomplete = (path: string, line: number) => void;
