/** The three faults of the paper's section 6.1, each counted on inputs made from the dev set. */
import { Dictionary, wordKey } from '../../src/text/dictionary.ts';
import { rulesFor } from '../../src/text/languages/index.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import type { Languages, Pair } from '../corpus/pair.ts';
import { countWords, lowerWords } from '../corpus/words.ts';
import type { Translate } from './plain-translator.ts';

const PROBES = 200;
const SHORT_WORDS = 4;
/** A translation with fewer sentences than its source, and less than this share of the reference's words, lost one. */
const WHOLE_SHARE = 0.75;

export interface Probe {
  text: string;
  fails(translation: string): boolean;
}

/** Whether a word, or two, come twice running. */
export function repeatsWords(text: string): boolean {
  return /(?:^| )(\S+(?: \S+)?) \1(?: |$)/.test(lowerWords(text).join(' '));
}

/** The dev set's commonest nouns, each with its senses. */
function commonNouns(dev: readonly Pair[], dictionary: Dictionary): { word: string; senses: string[] }[] {
  const counts = new Map<string, number>();
  for (const word of dev.flatMap(([source]) => lowerWords(source))) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => ({ word, entries: dictionary.lookUp(word) }))
    .filter(({ word, entries }) => entries[0]?.headword === word && entries.every(({ pos }) => pos === 'n'))
    .slice(0, PROBES)
    .map(({ word, entries }) => ({
      word,
      senses: entries.flatMap(({ senses }) => senses.map(({ text }) => wordKey(text))),
    }));
}

/** By the name of the fault. `entries` are those of the dictionary from the first language. */
export function faultProbes(
  dev: readonly Pair[],
  entries: readonly string[],
  [from, to]: Languages,
): Record<string, Probe[]> {
  const sentences = (text: string, language: string): number => splitSentences(text, rulesFor(language)).length;
  const nouns = commonNouns(dev, new Dictionary(entries.join('\n'), rulesFor(from)));
  const single = (mark: string): Probe[] =>
    nouns.map(({ word, senses }) => ({
      text: word + mark,
      fails: (translation) => !senses.includes(wordKey(lowerWords(translation).join(' '))),
    }));
  const short = dev.filter((pair) => countWords(pair[0]) <= SHORT_WORDS && !pair.some(repeatsWords)).slice(0, PROBES);
  const lone = dev.filter(
    ([source]) => /[.?!]$/.test(source) && sentences(source, from) === 1 && countWords(source) <= 8,
  );
  return {
    'Repeated words': [...short.map(([source]) => source), ...nouns.map(({ word }) => word)].map((text) => ({
      text,
      fails: repeatsWords,
    })),
    'Wrong word, no full stop': single(''),
    'Wrong word, with one': single('.'),
    'Dropped sentence': lone.slice(1, PROBES + 1).map(([source, reference], at) => ({
      text: `${lone[at][0]} ${source}`,
      fails: (translation) =>
        sentences(translation, to) < 2 &&
        countWords(translation) < WHOLE_SHARE * countWords(`${lone[at][1]} ${reference}`),
    })),
  };
}

export function countFaults(probes: readonly Probe[], translate: Translate): string {
  return `${probes.filter(({ text, fails }) => fails(translate(text))).length} of ${probes.length}`;
}
