import { capitalise } from '../../src/text/casing.ts';
import type { Languages, Pair } from '../corpus/pair.ts';
import { corpusRulesFor } from '../languages/index.ts';
import type { Random } from '../random.ts';
import { type Names, replaceWord } from './names.ts';
import { withDigits, withOtherNumber } from './numerals.ts';

/** How often each change is made to an example. */
export const AUGMENTATION = {
  noFinalMark: 0.12,
  lowerCase: 0.1,
  allCaps: 0.02,
  /** Missing accents, apostrophes and opening marks. */
  hurried: 0.1,
  /** Capitals On Each Word, as on signs and menus; only for short text without a final mark. */
  titleCase: 0.1,
  /** Of the examples that hold a name. */
  swappedName: 0.4,
  /** Of the examples that spell a number out on both sides. */
  digits: 0.3,
  /** Of the others that hold a number: it becomes another, spelled out. */
  numberWords: 0.3,
  emoji: 0.004,
  /** One letter dropped, doubled or swapped with the next. */
  typo: 0.04,
  /** These two change tokens, not text; see `addNoise`. */
  smallerSubwords: 0.3,
  garbledHinted: 0.12,
};

export type Augmentation = typeof AUGMENTATION;

export const NO_AUGMENTATION = Object.fromEntries(Object.keys(AUGMENTATION).map((name) => [name, 0])) as Augmentation;

const TITLE_WORDS = 6;

/** An opening ¿ or ¡ goes with its closing mark. */
export function withoutFinalMark(text: string): string {
  const bare = text.replace(/(?<=[\p{L}\p{N}])[.?!]$/u, '');
  return bare === text ? text : bare.replace(/[¿¡](?=[^?!]*$)/, '');
}

/** Mostly another name; sometimes a code or an emoji, which few corpora have enough of. */
function standIn(names: Names, random: Random): string {
  const roll = random.float();
  if (roll < 0.04) return 'AB123';
  if (roll < 0.05) return '🙂';
  return roll < 0.15 ? `${names.invent(random)} ${names.invent(random)}` : names.invent(random);
}

/** Puts an emoji between two words, the same fraction of the way along. */
function withEmoji(text: string, fraction: number): string {
  const words = text.split(' ');
  return words.toSpliced(1 + Math.floor(fraction * (words.length - 1)), 0, '🙂').join(' ');
}

/** Spares short words, which a slip turns into other words, and those that the target copies. */
function withTypo(source: string, target: string, random: Random): string {
  const words = [...source.matchAll(/(?<!\S)\p{Ll}{5,}/gu)].filter(([word]) => !target.includes(word));
  if (words.length === 0) return source;
  const { 0: word, index } = random.pick(words);
  const at = index + 1 + random.below(word.length - 2);
  const [a, b] = [source[at], source[at + 1]];
  return source.slice(0, at) + random.pick([b, a + a + b, b + a]) + source.slice(at + 2);
}

/**
 * Rewrites a normalised [source, target] the way that people type and signs are printed.
 * Slips go into the source alone, so that the network learns to read them but not to write them.
 */
export function augment(
  [source, target]: Pair,
  [from, to]: Languages,
  sharedNames: readonly string[],
  names: Names,
  rates: Augmentation,
  random: Random,
): Pair {
  const both = (change: (text: string) => string): void => {
    [source, target] = [change(source), change(target)];
  };
  if (sharedNames.length > 0 && random.chance(rates.swappedName)) {
    const [name, replacement] = [random.pick(sharedNames), standIn(names, random)];
    both((text) => replaceWord(text, name, replacement));
  }
  if (random.chance(rates.digits)) [source, target] = withDigits([source, target], [from, to]);
  else if (random.chance(rates.numberWords)) [source, target] = withOtherNumber([source, target], [from, to], random);
  if (random.chance(rates.typo)) source = withTypo(source, target, random);
  if (random.chance(rates.emoji)) {
    const fraction = random.float();
    both((text) => withEmoji(text, fraction));
  }
  if (!/[.?!]/.test(source) && source.split(' ').length <= TITLE_WORDS && random.chance(rates.titleCase)) {
    source = source.replace(/\p{L}{4,}/gu, capitalise);
  }
  // Someone who skips the accents tends to skip the rest too.
  const hurried = random.chance(rates.hurried);
  const slips = (rate: number): boolean => random.chance(rate) || (hurried && rate > 0 && random.chance(0.5));
  if (hurried) source = corpusRulesFor(from).hurried?.(source) ?? source;
  if (slips(rates.noFinalMark)) {
    // A question stays a question; a statement loses its full stop on both sides.
    if (source.endsWith('.')) both(withoutFinalMark);
    else source = withoutFinalMark(source);
    if (hurried) source = source.replace(/(?<=\p{L}),/gu, '');
  }
  if (slips(rates.lowerCase)) source = source.toLowerCase();
  else if (random.chance(rates.allCaps)) source = source.toUpperCase();
  return [source, target];
}
