/** A stretch of a sentence's text, and how likely the network found it, from 0 to 1. */
export interface Word {
  start: number;
  end: number;
  confidence: number;
}

/** The translation of one sentence, or of one clause of a long one. */
export interface Sentence {
  text: string;
  /** The geometric mean of its tokens' probabilities. */
  confidence: number;
  words: Word[];
  /** Other translations that stayed in the beam, best first. */
  alternatives: string[];
}

/** A translated line: sentences, and what was copied between them. */
export type Line = (string | Sentence)[];

/** Below these, the page shows doubt. `evaluate --doubt` measures what the first catches. */
export const DOUBT = { sentence: 0.7, word: 0.25 };

export function lineText(line: Line): string {
  return line.map((part) => (typeof part === 'string' ? part : part.text)).join('');
}
