import { append } from './append.ts';
import type { LanguageRules } from './languages/rules.ts';
import { stripAccents } from './normalise.ts';

/*
 * An entry is one line:  headword <TAB> part of speech <TAB> senses [<TAB> irregular forms]
 *
 *   drive   v       conducir; manejar @LA                  drove driven
 *   bank    n       banco [m] (money); orilla [f] (river)
 *   gamba   n [f]   shrimp @ES; prawn @ES
 */
export interface Sense {
  text: string;
  gender?: string;
  /** Tells this meaning from the others. */
  cue?: string;
  regions: string[];
}

export interface Entry {
  headword: string;
  pos: string;
  gender?: string;
  /** The most used first. */
  senses: Sense[];
}

const GENDER = String.raw`(?: \[(m|f|mf|mpl|fpl)\])?`;
const POS = new RegExp(`^(n|v|adj|adv|pron|prep|conj|det|num|interj)${GENDER}$`);
const SENSE = new RegExp(String.raw`^([^;()@[\]]+?)${GENDER}(?: \(([^;()]+)\))?(?: @([A-Z]{2}(?:,[A-Z]{2})*))?$`);

export function parseEntry(line: string): Entry {
  const [headword, label = '', senses = ''] = line.split('\t');
  const match = (pattern: RegExp, text: string): RegExpExecArray => {
    const found = pattern.exec(text);
    if (!found) throw new Error(`the entry for "${headword}" cannot be read at "${text}"`);
    return found;
  };
  const [, pos, gender] = match(POS, label);
  return {
    headword,
    pos,
    gender,
    senses: senses.split('; ').map((sense) => {
      const [, text, gender, cue, regions] = match(SENSE, sense);
      return { text, gender, cue, regions: regions?.split(',') ?? [] };
    }),
  };
}

/** How words are compared: without case or accents. */
export function wordKey(word: string): string {
  return /^[ a-z]*$/.test(word) ? word : stripAccents(word.toLowerCase());
}

const stem = (key: string): string => key.slice(0, 4);

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** One direction of the dictionary. Entries are parsed only when they are looked up. */
export class Dictionary {
  /** Where in `entries` the lines for each key start. */
  private readonly headwords = new Map<string, number[]>();
  private readonly irregular = new Map<string, number[]>();
  private readonly termStarts = new Set<string>();

  /** This delays the first translation, so it cuts out no more of a line than its keys. */
  constructor(
    private readonly entries: string,
    private readonly rules: LanguageRules,
  ) {
    const line = /([^\t\n]+)\t[^\t\n]*\t[^\t\n]*(?:\t([^\t\n]+))?/g;
    for (let match = line.exec(entries); match; match = line.exec(entries)) {
      const key = wordKey(match[1]);
      append(this.headwords, key, match.index);
      if (key.includes(' ')) this.termStarts.add(stem(key.slice(0, key.indexOf(' '))));
      if (match[2]) for (const form of match[2].split(' ')) append(this.irregular, wordKey(form), match.index);
    }
  }

  private entriesAt(starts: readonly number[] = []): Entry[] {
    return starts.map((start) => parseEntry(this.entries.slice(start).split('\n', 1)[0]));
  }

  /** A quick test that rules most words out as the first of a term of several. */
  startsTerm(word: string): boolean {
    return this.termStarts.has(stem(wordKey(word)));
  }

  /** The entries for a word or term, also when inflected or typed without accents. The likeliest come first. */
  lookUp(word: string): Entry[] {
    const lower = word.toLowerCase();
    const key = wordKey(lower);
    const named = (wanted: string): Entry[] =>
      this.entriesAt(this.headwords.get(wanted)).sort(
        (a, b) => sharedStart(b.headword, lower) - sharedStart(a.headword, lower),
      );
    const sameLetters = named(key);
    const exact = sameLetters.filter(({ headword }) => headword.toLowerCase() === lower);
    const found = [
      // An accent that was typed is meant: cortó is not corto.
      ...(exact.length > 0 || key !== lower ? exact : sameLetters),
      ...this.entriesAt(this.irregular.get(key)),
      ...(this.rules.lemmas?.(key) ?? []).flatMap(([lemma, pos]) =>
        named(lemma).filter((entry) => pos.includes(entry.pos)),
      ),
    ];
    return found.filter(
      (entry, i) => found.findIndex((other) => other.headword === entry.headword && other.pos === entry.pos) === i,
    );
  }
}
