import { en } from './en.ts';
import { es } from './es.ts';
import { NEIGHBOURS } from './neighbours.ts';
import type { CorpusRules } from './rules.ts';

export const CORPUS_RULES: ReadonlyMap<string, CorpusRules> = new Map(Object.entries({ en, es, ...NEIGHBOURS }));
const NEUTRAL: CorpusRules = { commonWords: new Set() };

export function corpusRulesFor(language: string): CorpusRules {
  return CORPUS_RULES.get(language) ?? NEUTRAL;
}
