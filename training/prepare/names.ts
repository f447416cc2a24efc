import { type Pair, SIDES, type Side } from '../corpus/pair.ts';
import type { Random } from '../random.ts';

const WORDS = /[\p{L}\p{M}]+/gu;
const MID_SENTENCE_WORDS = /(?<=[\p{Ll},] )[\p{L}\p{M}]+/gu;
const LONG_NAME = 12;
const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;

/** What a corpus shows about names: which words always take a capital, and which are copied. */
export class Names {
  /** For each side, a word's mid-sentence uses with a capital, less four for each without. */
  private readonly evidence = SIDES.map(() => new Map<string, number>());
  private readonly copied: string[];

  constructor(pairs: readonly Pair[]) {
    for (const pair of pairs) {
      for (const side of SIDES) {
        for (const word of pair[side].match(MID_SENTENCE_WORDS) ?? []) {
          const lower = word.toLowerCase();
          this.evidence[side].set(lower, (this.evidence[side].get(lower) ?? 0) + (word === lower ? -4 : 1));
        }
      }
    }
    this.copied = [...new Set(pairs.flatMap((pair) => this.shared(pair)))];
  }

  isName(word: string, side: Side): boolean {
    return (this.evidence[side].get(word.toLowerCase().replace(/'.*/, '')) ?? 0) > 0;
  }

  /** The names that both sides spell the same way. */
  shared([first, second]: Pair): string[] {
    const names = (first.match(WORDS) ?? []).filter(
      (word) => CAPITALISED.test(word) && this.isName(word, 0) && this.isName(word, 1),
    );
    if (names.length === 0) return names;
    const others = new Set(second.match(WORDS));
    return names.filter((name) => others.has(name));
  }

  /** A name from the corpus, rare ones as often as common ones, or a new one spliced from several. */
  invent(random: Random): string {
    let name = random.pick(this.copied);
    while (name.length < LONG_NAME && random.chance(0.55)) {
      const other = random.pick(this.copied).toLowerCase();
      name = name.slice(0, Math.max(2, name.length - random.below(3))) + other.slice(random.below(other.length - 1));
    }
    return name;
  }
}

export function replaceWord(text: string, word: string, replacement: string): string {
  return text.replace(WORDS, (found) => (found === word ? replacement : found));
}
