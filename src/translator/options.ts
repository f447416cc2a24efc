import type { Direction } from '../text/tokeniser.ts';

export interface TranslateOptions extends Direction {
  /** How many translations the search keeps in play. 1 is greedy. */
  beam: number;
}

export const MAX_BEAM = 16;

/** Usted is the safe way to address a stranger. */
export const DEFAULTS = { beam: 4, formality: 'formal' } as const satisfies Partial<TranslateOptions>;
