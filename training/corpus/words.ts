import { normalise } from '../../src/text/normalise.ts';

const TOKEN = /[\p{L}\p{M}\p{N}]+(?:'[\p{L}\p{M}\p{N}]+)*|\S/gu;
const WORD = /[\p{L}\p{M}\p{N}]+(?:'[\p{L}\p{M}\p{N}]+)*/gu;
/** Text of these characters alone has nothing for `normalise` to change but spaces. */
const UNUSUAL = /[^ -_a-~¡¿À-ÿ]/;

const fold = (text: string): string => (UNUSUAL.test(text) ? normalise(text) : text).toLowerCase();

/** Lower-cased words and punctuation marks: the units of data selection. */
export function tokenise(text: string): string[] {
  return fold(text).match(TOKEN) ?? [];
}

export function lowerWords(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Words as a person counts them: between spaces. */
export function countWords(text: string): number {
  let count = 0;
  for (let i = 0, inWord = false; i < text.length; i++) {
    const visible = text.charCodeAt(i) > 32;
    if (visible && !inWord) count++;
    inWord = visible;
  }
  return count;
}
