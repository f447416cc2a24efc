import type { LanguageRules } from './languages/rules.ts';
import { MARK, type Masked } from './placeholders.ts';

/** How good a place to cut, as a share of the text's length by which it may lie off the middle. */
function worth(before: string, after: string, rules: LanguageRules): number {
  const conjunction = rules.conjunctions.has(after.toLowerCase());
  if (/[;:.?!–—]$/.test(before)) return 0.45;
  if (before.endsWith(',')) return conjunction ? 0.4 : 0.3;
  return conjunction ? 0.25 : 0;
}

/** Where to cut: at the best break near the middle, or in the middle when there is no space. */
function cutPoint(text: string, rules: LanguageRules): number {
  const words = text.split(' ');
  const characters = [...text];
  let best = { at: characters.slice(0, characters.length >> 1).join('').length, score: -Infinity };
  for (let i = 1, at = words[0].length; i < words.length; at += words[i++].length + 1) {
    const score = worth(words[i - 1], words[i], rules) - Math.abs(at / text.length - 0.5);
    if (score > best.score) best = { at, score };
  }
  return best.at;
}

/** Cuts a sentence until each part `fits`. The strings between the parts are the spaces that were cut. */
export function splitClauses(
  sentence: Masked,
  rules: LanguageRules,
  fits: (part: Masked) => boolean,
): (Masked | string)[] {
  const { text, placeholders } = sentence;
  if (text.length <= 2 || fits(sentence)) return [sentence];
  const at = cutPoint(text, rules);
  const gap = text[at] === ' ' ? ' ' : '';
  const head = text.slice(0, at);
  const marks = head.split(MARK).length - 1;
  return [
    ...splitClauses({ text: head, placeholders: placeholders.slice(0, marks) }, rules, fits),
    gap,
    ...splitClauses({ text: text.slice(at + gap.length), placeholders: placeholders.slice(marks) }, rules, fits),
  ];
}
