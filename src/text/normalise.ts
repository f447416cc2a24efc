/** Invisible marks that carry no meaning. Joiners and variation selectors stay: emoji need them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffc]/g;

/** A word of normalised text. */
export const WORD = String.raw`[\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*`;

/** Gives one spelling to text that reads the same: composed accents, plain quotes, single spaces. */
export function normalise(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(/[‘’ʼ]|(?<=\p{L})[´`](?=\p{L})/gu, "'")
    .replace(/[“”„«»]/g, '"')
    .replaceAll('…', '...')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function stripAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
}
