import { wordSet } from '../../src/text/languages/rules.ts';
import type { CorpusRules } from './rules.ts';

/** Languages that often stray into crawled corpora. Only their common words are known. */
export const NEIGHBOURS: Record<string, CorpusRules> = {
  de: {
    commonWords: wordSet(
      'der die das und ist nicht ich ein eine zu den mit sie es auf für von wir wo dem sind habe bitte im ihr du',
    ),
  },
  fr: {
    commonWords: wordSet(
      "le la les de des du et est je ne pas un une que qui il elle nous vous dans pour sur avec au ce où c'est j'ai suis très mon en",
    ),
  },
  it: {
    commonWords: wordSet(
      "il la le di che è e non un una per sono ho mi con del della gli questo dove dov'è io molto si in al",
    ),
  },
  pt: {
    commonWords: wordSet(
      'o a os as de do da que e é não um uma para com em no na eu você está onde muito ao por isso meu minha',
    ),
  },
};
