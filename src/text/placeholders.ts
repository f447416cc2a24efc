import type { LanguageRules } from './languages/rules.ts';

/** Stands where a placeholder was taken out. `normalise` removes it from input. */
export const MARK = '\ufffc';

/** All that the network learns about a placeholder. `one` is apart because it takes the singular. */
export const KINDS = ['one', 'number', 'year', 'time', 'price', 'measure', 'code', 'symbol'] as const;
export type Kind = (typeof KINDS)[number];

export interface Placeholder {
  kind: Kind;
  text: string;
}

/** Text with one `MARK` for each placeholder, in order. */
export interface Masked {
  text: string;
  placeholders: Placeholder[];
}

const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts), 'gu');

const START = String.raw`(?<![\p{L}\p{M}\p{N}])`;
const END = String.raw`(?![\p{L}\p{M}\p{N}])`;
const SIGN = String.raw`(?:(?<![^\s(])(?:[-+−±]|\.))?`;
const DIGITS = String.raw`\p{N}+(?:[-–.,:/' ]\p{N}+){0,12}`;
/** An amount beside a currency or unit. Only in a price does a space join thousands: "2 500 mg pills" are two. */
const AMOUNT = String.raw`\p{N}+(?:[-–.,/']\p{N}+| \d/\d){0,8}`;
const THOUSANDS = String.raw`(?:\d{1,3}(?: \d{3}){0,3} (?=\d{3}(?!\d)))?`;
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|S/\.?|USD|EUR|GBP|CAD|AUD|CHF|MXN|ARS|CLP|COP|PEN)`;
const UNIT = '(?:[mk]?[gG]|[mµμ]c?g|MG|[mcd]?[lL]|ML|[kcm]m|KM|IU|UI|[°º] ?[CF]|°|%|m²)(?:/(?:h|kg|m[lL]|d[lL]))?';
const ODD = String.raw`_#@{}\\^~|=`;
const CODE_PART = String.raw`[\p{L}\p{M}\p{N}${ODD}]+`;
/** What a password may hold: all but the marks that part it from the next word. */
const LOOSE = String.raw`[^\s,;"()¿¡]`;
const DOMAIN = String.raw`(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|net|gov|gob|edu|info|io|app|eu|uk|es|mx|ar|co|cl|pe)`;
const URL_TAIL = String.raw`(?:[^\s"<>()]|\([^\s"<>()]*\))*(?:[^\s"<>().,;:!?'\]]|\([^\s"<>()]*\))`;

export const EMOJI = String.raw`(?:[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|[#*\d]\ufe0f?\u20e3)[\u200d\ufe0e\ufe0f\u{e0020}-\u{e007f}]*`;

const HAS_ODD = new RegExp(`[${ODD}]`, 'u');
const IS_UNIT = new RegExp(`^${UNIT}$`, 'u');

/** True for KX7000442, 12B and sol_#; false for 24-hour, 3rd and 500mg, which are numbers and words. */
function isCode(chunk: string, rules: LanguageRules): boolean {
  if (HAS_ODD.test(chunk) || /[\p{L}\p{M}]{41}|\p{Lu}&\p{Lu}/u.test(chunk)) return true;
  if (!/\p{N}/u.test(chunk)) return false;
  return chunk.split(/[-/]/).some((part) => {
    const ending = /^\p{N}[\p{N}.,:]*(.*)$/u.exec(part)?.[1];
    if (ending === undefined) return !/^\p{L}\p{Ll}+$/u.test(part);
    return ending !== '' && !IS_UNIT.test(ending) && !rules.numberSuffixes.has(ending.toLowerCase());
  });
}

function kindOfNumber(text: string): Kind {
  if (text === '1') return 'one';
  if (/^(?:1\d|20)\d\d$/.test(text)) return 'year';
  return /^\d\d?:\d\d/.test(text) ? 'time' : 'number';
}

type Finder = [RegExp, (match: string, rules: LanguageRules) => Kind | undefined];

/** In order of precedence: each searches only the text that the earlier ones left. */
const FINDERS: readonly Finder[] = [
  [pattern`${START}(?:[a-zA-Z]{2,8}://|(?:www|WWW)\.)${URL_TAIL}`, () => 'code'],
  [pattern`(?<![\p{L}\p{N}_.%+-])[\p{L}\p{N}_.%+'-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+`, () => 'code'],
  [pattern`${START}${DOMAIN}${END}(?:/(?:${URL_TAIL})?)?`, () => 'code'],
  [pattern`(?:${EMOJI})+|</?[a-z]{1,10}\d?/?>`, () => 'symbol'],
  [
    pattern`${START}${SIGN}(?:${CURRENCY} ?${THOUSANDS}${AMOUNT}(?: ?${CURRENCY}(?! ?\d))?|${THOUSANDS}${AMOUNT} ?${CURRENCY})${END}`,
    () => 'price',
  ],
  [pattern`(?<!${LOOSE})(?=${LOOSE}{0,40}[${ODD}])${LOOSE}+(?<![.:?!'])`, () => 'code'],
  [pattern`${CODE_PART}(?:[-./:&!?$%+*]${CODE_PART})*`, (chunk, rules) => (isCode(chunk, rules) ? 'code' : undefined)],
  [pattern`${START}${SIGN}${AMOUNT} ?${UNIT}${END}`, () => 'measure'],
  [pattern`${SIGN}${DIGITS}`, kindOfNumber],
  [pattern`[^\p{L}\p{M} ]{7,}|[^\p{L}\p{M} .,;:!?¿¡'"()\[\]/&%–—-]+`, () => 'symbol'],
];

/** Text that no finder can match: most sentences, which then skip the search. */
const PLAIN = /^(?:[a-zA-ZÀ-ÖØ-öø-ÿ]{1,40}(?:[.,;:!?"]{0,3}(?: ["¿¡]?|$)|['-])|^["¿¡])*$/;

type Part = string | Placeholder;

function search(text: string, [expression, classify]: Finder, rules: LanguageRules): Part[] {
  const parts: Part[] = [];
  let done = 0;
  for (const match of text.matchAll(expression)) {
    const kind = classify(match[0], rules);
    if (!kind) continue;
    parts.push(text.slice(done, match.index), { kind, text: match[0] });
    done = match.index + match[0].length;
  }
  parts.push(text.slice(done));
  return parts;
}

/** Takes out of normalised text everything that must reach the translation unchanged. */
export function protect(text: string, rules: LanguageRules): Masked {
  if (PLAIN.test(text)) return { text, placeholders: [] };
  const finders: readonly Finder[] = rules.foreignScript ? [...FINDERS, [rules.foreignScript, () => 'code']] : FINDERS;
  let parts: Part[] = [text];
  for (const finder of finders) {
    parts = parts.flatMap((part) => (typeof part === 'string' ? search(part, finder, rules) : part));
  }
  return {
    text: parts.map((part) => (typeof part === 'string' ? part : MARK)).join(''),
    placeholders: parts.filter((part) => typeof part !== 'string'),
  };
}

export function restore({ text, placeholders }: Masked): string {
  let index = 0;
  return text.replaceAll(MARK, () => placeholders[index++]?.text ?? '');
}

const TOUCHING = new RegExp(`${MARK}(?:([.,]?)(?=${MARK})|)`, 'g');

/** The text with a space between any two numbers that would otherwise read as one: 2 and 5 as 25, or 2.5. */
export function keepNumbersApart({ text, placeholders }: Masked): string {
  let index = 0;
  return text.replace(TOUCHING, (match, between?: string) => {
    const [left, right] = placeholders.slice(index, ++index + 1).map((placeholder) => placeholder.text);
    return between !== undefined && /\d$/.test(left) && /^\d/.test(right) ? `${match} ` : match;
  });
}
