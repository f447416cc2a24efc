import { capitalise } from '../../src/text/casing.ts';
import { type Languages, type Pair, SIDES } from '../corpus/pair.ts';
import { corpusRulesFor } from '../languages/index.ts';
import type { Random } from '../random.ts';

const WORDS = /\p{L}+/gu;

/** The number words of a text that are a whole number by themselves and occur once: by value, with their digits. */
function simpleNumbers(text: string, language: string): Map<string, { word: string; digits: string }> {
  const { numerals, notNumeral } = corpusRulesFor(language);
  const words = notNumeral?.test(text) ? [] : (text.match(WORDS) ?? []);
  const found = words.flatMap((word, index) => {
    const digits = numerals?.get(word.toLowerCase());
    return digits === undefined ? [] : { word, digits, index, value: digits.replace(/\D+/, 'th') };
  });
  // Number words within two words of each other may be parts of one: twenty-two, treinta y dos.
  const apart = found.filter((a) =>
    found.every((b) => a === b || (a.value !== b.value && Math.abs(a.index - b.index) > 2)),
  );
  return new Map(apart.map(({ value, ...number }) => [value, number]));
}

/**
 * Writes in digits the numbers that both sides spell out: "two tickets" becomes "2 tickets".
 * People type digits far more often than corpora do.
 */
export function withDigits(pair: Pair, languages: Languages): Pair {
  const numbers = SIDES.map((side) => simpleNumbers(pair[side], languages[side]));
  const [first, second] = SIDES.map((side) => {
    const shared = [...numbers[side]].filter(([value]) => numbers[1 - side].has(value));
    const digits = new Map(shared.map(([, number]) => [number.word, number.digits]));
    return pair[side].replace(WORDS, (word) => digits.get(word) ?? word);
  });
  return [first, second];
}

/** Mostly small, as in life. None ends in 1, which changes with the gender of what is counted. */
function someNumber(random: Random): number {
  const value = 2 + random.below(random.pick([18, 18, 28, 98, 98, 998, 9998]));
  const round = value > 100 && random.chance(0.6) ? value - (value % random.pick([10, 50, 100])) : value;
  return round % 10 === 1 && round !== 11 ? round + 1 : round;
}

/**
 * Replaces a count that both sides spell out with another: "two weeks" becomes "nineteen weeks".
 * Corpora hold few numbers above twelve, and a network that guesses them gets a dose or a price wrong.
 */
export function withOtherNumber(pair: Pair, languages: Languages, random: Random): Pair {
  const numbers = SIDES.map((side) => simpleNumbers(pair[side], languages[side]));
  const counts = [...numbers[0].keys()].filter((value) => numbers[1].has(value) && +value > 1 && +value < 100);
  if (counts.length === 0) return pair;
  const [old, value] = [random.pick(counts), someNumber(random)];
  const [first, second] = SIDES.map((side) => {
    const word = numbers[side].get(old)?.word as string;
    const { 0: before, 1: after } = pair[side].split(new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, 'u'));
    const spelled = corpusRulesFor(languages[side]).spellNumber?.(value, before, after);
    return spelled && before + (word === word.toLowerCase() ? spelled : capitalise(spelled)) + after;
  });
  return first && second ? [first, second] : pair;
}
