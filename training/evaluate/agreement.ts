import { append } from '../../src/text/append.ts';
import { parseEntry, wordKey } from '../../src/text/dictionary.ts';
import type { Pair } from '../corpus/pair.ts';

const words = (text: string): string =>
  ` ${wordKey(text)
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()} `;

/**
 * Compares a dictionary's entries with a reference's [headword, gloss] pairs. A sense agrees when some gloss of its
 * headword holds it, or it holds the gloss. Gives each headword on which no sense agrees, then the totals.
 */
export function compareDictionary(entries: readonly string[], reference: readonly Pair[]): string[] {
  const [ours, theirs] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { headword, senses } of entries.map(parseEntry)) {
    for (const { text } of senses) append(ours, headword.toLowerCase(), text);
  }
  for (const [headword, gloss] of reference) append(theirs, headword.toLowerCase(), gloss);
  const shared = [...ours].flatMap(([headword, senses]) => {
    const glosses = theirs.get(headword);
    const agrees = (sense: string): boolean =>
      Boolean(glosses?.some((gloss) => words(gloss).includes(words(sense)) || words(sense).includes(words(gloss))));
    return glosses ? { headword, senses, glosses, first: agrees(senses[0]), any: senses.some(agrees) } : [];
  });
  const share = (key: 'first' | 'any'): string =>
    `${((100 * shared.filter((each) => each[key]).length) / shared.length).toFixed(1)}%`;
  return [
    ...shared
      .filter(({ any }) => !any)
      .map(({ headword, senses, glosses }) => `${headword}\t${senses.join('; ')}\t${[...new Set(glosses)].join('; ')}`),
    `${shared.length} of ${ours.size} headwords are in the reference. Some sense agrees for ${share('any')}, the first for ${share('first')}.`,
  ];
}
