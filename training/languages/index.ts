import { en } from './en.ts';
import { es } from './es.ts';
import type { CorpusRules } from './rules.ts';

const RULES = new Map(Object.entries({ en, es }));
const NEUTRAL: CorpusRules = { commonWords: new Set() };

export function corpusRulesFor(language: string): CorpusRules {
  return RULES.get(language) ?? NEUTRAL;
}
