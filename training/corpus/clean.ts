import { hash } from 'node:crypto';
import { normalise } from '../../src/text/normalise.ts';
import { KeyTable } from '../key-table.ts';
import type { HeldOut } from './held-out.ts';
import { type Languages, type Pair, SIDES } from './pair.ts';
import { readPairs } from './read.ts';
import type { Skip } from './table.ts';
import { countWords, lowerWords } from './words.ts';
import { isWrongLanguage, looksSwapped } from './wrong-language.ts';

export const CLEANING = {
  /** The paper's limit, applied to each side. */
  maxWords: 20,
  /** The most that one side may be longer than the other, in characters. */
  maxRatio: 2.5,
  /** See `HeldOut`. */
  heldOutWords: 1,
};

export type Cleaning = typeof CLEANING;

/** Added to the shorter side, because "Go!" may fairly become "¡Póngase en marcha!". */
const RATIO_SLACK = 6;

/** In the order applied. A pair counts under the first rule that drops it. */
const RULES = [
  'missing side',
  'too long',
  'length ratio',
  'untranslated',
  'wrong language',
  'held out',
  'duplicate',
] as const;
type Rule = (typeof RULES)[number];

/** Filters corpora, remembering across them what it has kept and dropped. */
export class Cleaner {
  kept = 0;
  readonly dropped = Object.fromEntries(RULES.map((rule) => [rule, 0])) as Record<Rule, number>;
  private readonly seen = new KeyTable();

  constructor(
    private readonly languages: Languages,
    private readonly limits: Cleaning,
    private readonly heldOut: HeldOut,
  ) {}

  /** The pairs worth keeping, unaltered and in order. */
  async *clean(paths: readonly string[], skip?: Skip): AsyncGenerator<Pair[]> {
    const onIncomplete = (): number => this.dropped['missing side']++;
    for await (const pairs of readPairs(paths, this.languages, { onIncomplete, skip })) {
      if (looksSwapped(pairs, this.languages)) {
        const [first, second] = this.languages;
        throw new Error(
          `The columns look like ${second}, ${first}. Add a header row that names them, or give --languages ${second},${first}`,
        );
      }
      yield pairs.filter((pair) => {
        const rule = this.fault(pair);
        if (rule) this.dropped[rule]++;
        else this.kept++;
        return !rule;
      });
    }
  }

  report(): string {
    const read = Object.values(this.dropped).reduce((a, b) => a + b, this.kept);
    const rows = [['read', read], ...Object.entries(this.dropped), ['kept', this.kept]] as const;
    return rows.map(([name, count]) => `${name.padEnd(16)}${String(count).padStart(10)}`).join('\n');
  }

  private fault(pair: Pair): Rule | undefined {
    const { maxWords, maxRatio } = this.limits;
    if (pair.some((text) => countWords(text) > maxWords)) return 'too long';
    const lengths = pair.map((text) => text.trim().length);
    if (Math.max(...lengths) > maxRatio * (Math.min(...lengths) + RATIO_SLACK)) return 'length ratio';
    const words = pair.map(lowerWords);
    if (words[0].join(' ') === words[1].join(' ') || pair.some((text) => !/\p{L}/u.test(text))) return 'untranslated';
    if (SIDES.some((side) => isWrongLanguage(pair[side], words[side], this.languages[side]))) return 'wrong language';
    if (this.heldOut.includes(pair)) return 'held out';
    // 64 bits of the hash: among 100 million pairs, a false match is a one in 3,000 chance.
    const digest = hash('md5', pair.map(normalise).join('\t'), 'buffer');
    const number = this.kept + 1;
    return this.seen.add(digest.readInt32LE(0), digest.readInt32LE(4), number) === number ? undefined : 'duplicate';
  }
}
