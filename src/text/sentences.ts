import type { LanguageRules } from './languages/rules.ts';
import { EMOJI } from './placeholders.ts';

/** A sentence, and the bullets, emoji and spaces around it, which the network need not see. */
export interface Sentence {
  before: string;
  text: string;
  after: string;
}

const BULLET = String.raw`(?:[-–—•·*>]|\d{1,2}[.)](?= \P{Ll})) `;
const OPENING = new RegExp(`^(?:${BULLET}|${EMOJI}| )+`, 'u');
const DECORATION = new RegExp(`(?:${EMOJI}| )+`, 'gu');
const BOUNDARY = new RegExp(
  [
    String.raw`(?<![.?!])(?<stop>[.?!]+)(?<closer>["')\]]*)(?:(?:${EMOJI})* (?:${EMOJI}| )*|(?=[¿¡]))`,
    ': ',
    String.raw`(?<=\p{Ll}{2}) (?=[¿¡]\p{Lu})`,
    String.raw`${EMOJI} (?=[¿¡]?\p{Lu})`,
  ].join('|'),
  'gu',
);
/** More than enough of a line to hold the word on either side of a full stop. */
const CONTEXT = 24;

function endsSentence(line: string, match: RegExpExecArray, rules: LanguageRules): boolean {
  const { stop, closer } = match.groups ?? {};
  if (!stop) return true;
  if (match.index <= 2 && OPENING.test(line.slice(0, CONTEXT))) return false;
  const end = match.index + match[0].length;
  const next = line.slice(end, end + CONTEXT);
  const capitalFollows = /^["(¿¡]*\p{Lu}/u.test(next);
  if (closer || stop.startsWith('..')) return capitalFollows;
  if (stop !== '.') return true;

  const before = line.slice(Math.max(0, match.index - CONTEXT), match.index);
  const word = /[\p{L}\p{N}.']*$/u.exec(before)?.[0] ?? '';
  const lower = word.toLowerCase();
  if (rules.titles.has(lower)) return false;
  // One capital is an initial (J. Smith), unless it is a label (gate B).
  if (/^\p{Lu}$/u.test(word)) return rules.lettered.has(before.toLowerCase().split(' ').at(-2) ?? '');
  if (/^N[oOº]$/.test(word) && /^\d/.test(next)) return false;
  // Doubled initials: EE. UU.
  if (/^(\p{Lu})\1\. (\p{Lu})\2/u.test(`${word}. ${next}`)) return false;
  const abbreviated = rules.abbreviations.has(lower) || /^\p{L}(?:\.\p{L})*$/u.test(word);
  return abbreviated ? capitalFollows && !/^(?:\p{Lu}\.)+\p{Lu}$/u.test(word) : true;
}

function peel(span: string): Sentence {
  const before = OPENING.exec(span)?.[0] ?? '';
  const rest = span.slice(before.length);
  const last = [...rest.matchAll(DECORATION)].at(-1);
  const end = last && last.index + last[0].length === rest.length ? last.index : rest.length;
  return { before, text: rest.slice(0, end), after: rest.slice(end) };
}

/** Splits one normalised line. Joining every part of the result gives the line back. */
export function splitSentences(line: string, rules: LanguageRules): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  for (const match of line.matchAll(BOUNDARY)) {
    if (!endsSentence(line, match, rules)) continue;
    const end = match.index + match[0].length;
    sentences.push(peel(line.slice(start, end)));
    start = end;
  }
  if (start < line.length) sentences.push(peel(line.slice(start)));
  return sentences;
}
