import { MARK } from '../placeholders.ts';
import { type Inflection, undo } from './inflection.ts';
import { type LanguageRules, NOT_LATIN, wordSet } from './rules.ts';

const PRONOUN = /(?<![\p{L}\p{M}'])i(?![\p{L}\p{M}]|\.\p{L})/giu;
const MAYBE_ORDINAL = new RegExp(`${MARK}((?:st|nd|rd|th)\\b)?`, 'g');

const INFLECTIONS: readonly Inflection[] = [
  [/'s$/, [''], ['n']],
  [/(?<!s)s$/, [''], ['n', 'v']],
  [/(?<=[sxzho])es$/, [''], ['n', 'v']],
  [/ies$/, ['y'], ['n', 'v']],
  [/ied$/, ['y'], ['v']],
  [/([b-df-hj-np-tv-z])\1(?:ed|ing)$/, ['$1$1', '$1'], ['v']],
  [/(?:ed|ing)$/, ['e', ''], ['v']],
  [/i(?:er|est)$/, ['y'], ['adj']],
  [/(?:er|est)$/, ['e', ''], ['adj']],
  [/(.)\1(?:er|est)$/, ['$1'], ['adj']],
];

function ordinalSuffix(number: string): string {
  return /1\d$/.test(number) ? 'th' : (['th', 'st', 'nd', 'rd'][Number(number.at(-1))] ?? 'th');
}

export const en: LanguageRules = {
  titles: wordSet('mr mrs ms mx dr prof rev st mt ft capt sgt lt gov sen vs e.g i.e cf approx'),
  abbreviations: wordSet(`etc inc ltd co corp jr sr ave blvd rd apt dept tel ext min max hr hrs oz lb lbs
    tsp tbsp vol fig pp jan feb aug sept oct nov dec mon tue tues thu thurs fri`),
  lettered: wordSet('vitamin hepatitis type gate terminal platform line row seat zone block size plan group car exit'),
  conjunctions: wordSet('and but or because so which while although when where if then unless'),
  negation: {
    plain: /\b(?:not|never|cannot|without)\b|n't\b/i,
    any: /\b(?:no|nor|none|nobody|nothing|nowhere|neither|never|without|only|until|out)\b|n't\b|not\b|\b(?:un|non|in|im|ir|dis|prohib|forbid)\w|\bnon-|(?:less|free)\b/i,
  },
  numberSuffixes: wordSet('st nd rd th s am pm a.m p.m h hr hrs min mins'),
  foreignScript: NOT_LATIN,
  lemmas: (word) => undo(word, INFLECTIONS),
  simplify: (masked) => masked.replace(PRONOUN, 'i'),
  respell(masked, values) {
    let index = 0;
    // The network sees no digits, so it cannot choose between 1st, 2nd and 4th.
    return masked.replace(PRONOUN, 'I').replace(MAYBE_ORDINAL, (_, suffix?: string) => {
      const value = values[index++] ?? '';
      return suffix ? MARK + ordinalSuffix(value) : MARK;
    });
  },
};
