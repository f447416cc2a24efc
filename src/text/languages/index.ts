import { en } from './en.ts';
import { es } from './es.ts';
import type { LanguageRules } from './rules.ts';

const RULES = new Map(Object.entries({ en, es }));
const NONE: ReadonlySet<string> = new Set();
const NEUTRAL: LanguageRules = {
  titles: NONE,
  abbreviations: NONE,
  lettered: NONE,
  conjunctions: NONE,
  numberSuffixes: NONE,
};

/** A language without rules of its own still works, with neutral ones. */
export function rulesFor(language: string): LanguageRules {
  return RULES.get(language) ?? NEUTRAL;
}
