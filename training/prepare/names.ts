import { type Pair, SIDES, type Side } from '../corpus/pair.ts';
import type { Random } from '../random.ts';

const WORDS = /[\p{L}\p{M}]+/gu;
const MID_SENTENCE_WORDS = /(?<=[\p{Ll},] )[\p{L}\p{M}]+/gu;
const LONG_NAME = 12;
/** A name that is copied in this share of its pairs is a person's, whose translation is a translator's whim. */
const USUALLY_COPIED = 0.25;
const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;

/** What a corpus shows about names: which words always take a capital, and which are copied. */
export class Names {
  /** For each side, a word's mid-sentence uses with a capital, less four for each without. */
  private readonly evidence = SIDES.map(() => new Map<string, number>());
  private readonly copied: string[];
  private readonly personal: ReadonlySet<string>;

  constructor(pairs: readonly Pair[]) {
    for (const pair of pairs) {
      for (const side of SIDES) {
        for (const word of pair[side].match(MID_SENTENCE_WORDS) ?? []) {
          const lower = word.toLowerCase();
          this.evidence[side].set(lower, (this.evidence[side].get(lower) ?? 0) + (word === lower ? -4 : 1));
        }
      }
    }
    const [uses, copies] = [new Map<string, number>(), new Map<string, number>()];
    for (const pair of pairs) {
      for (const name of this.names(pair, 0)) uses.set(name, (uses.get(name) ?? 0) + 1);
      for (const name of this.shared(pair)) copies.set(name, (copies.get(name) ?? 0) + 1);
    }
    this.copied = [...copies.keys()];
    this.personal = new Set(
      this.copied.filter((name) => (copies.get(name) ?? 0) >= Math.max(2, USUALLY_COPIED * (uses.get(name) ?? 0))),
    );
  }

  isName(word: string, side: Side): boolean {
    return (this.evidence[side].get(word.toLowerCase().replace(/'.*/, '')) ?? 0) > 0;
  }

  /** The names that both sides spell the same way. */
  shared(pair: Pair): string[] {
    const names = this.names(pair, 0).filter((word) => this.isName(word, 1));
    if (names.length === 0) return names;
    const others = new Set(pair[1].match(WORDS));
    return names.filter((name) => others.has(name));
  }

  /** The pair with one spelling of a person's name, where its translator made John into Juan. */
  untranslated(pair: Pair): Pair {
    const own = (side: Side): string[] => this.names(pair, side).filter((name) => !pair[1 - side].includes(name));
    const first = own(0);
    if (first.length !== 1 || !this.personal.has(first[0])) return pair;
    const second = own(1);
    if (second.length !== 1 || !this.isName(second[0], 0)) return pair;
    return [pair[0], replaceWord(pair[1], second[0], first[0])];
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

  private names(pair: Pair, side: Side): string[] {
    return (pair[side].match(WORDS) ?? []).filter((word) => CAPITALISED.test(word) && this.isName(word, side));
  }
}

export function replaceWord(text: string, word: string, replacement: string): string {
  return text.replace(WORDS, (found) => (found === word ? replacement : found));
}
