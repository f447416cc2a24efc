import { type Languages, type Pair, SIDES } from '../corpus/pair.ts';
import { corpusRulesFor } from '../languages/index.ts';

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
