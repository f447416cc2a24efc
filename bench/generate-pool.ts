import { append } from '../src/text/append.ts';
import type { Pair } from '../training/corpus/pair.ts';
import type { Random } from '../training/random.ts';

const EDGE = '\n';
const MAX_WORDS = 20;

/**
 * Writes new sentences with the n-gram statistics of real ones: each word follows the last two words,
 * or only the last, as it did somewhere in the seed text. A few are made up, to keep the vocabulary growing.
 */
class SentenceGenerator {
  private readonly followers = new Map<string, string[]>();

  constructor(
    seed: readonly string[],
    private readonly random: Random,
  ) {
    for (const sentence of seed) {
      const words = [EDGE, EDGE, ...sentence.split(' '), EDGE];
      for (let i = 2; i < words.length; i++) {
        for (const context of [words[i - 1], `${words[i - 2]} ${words[i - 1]}`]) {
          append(this.followers, context, words[i]);
        }
      }
    }
  }

  sentence(): string {
    const { random, followers } = this;
    const words: string[] = [];
    for (let [before, last] = [EDGE, EDGE]; words.length < MAX_WORDS; ) {
      const word = random.pick(followers.get(random.chance(0.7) ? `${before} ${last}` : last) ?? [EDGE]);
      if (word === EDGE) break;
      words.push(random.chance(0.01) ? word + Math.floor(1e5 ** random.float()).toString(36) : word);
      [before, last] = [last, word];
    }
    return words.join(' ');
  }
}

/** `count` pairs. Selection only counts a target's words, so targets are drawn from the seed as they are. */
export function* generatePairs(seed: readonly Pair[], count: number, random: Random): Generator<Pair> {
  const generator = new SentenceGenerator(
    seed.map(([source]) => source),
    random,
  );
  for (let i = 0; i < count; i++) yield [generator.sentence(), random.pick(seed)[1]];
}
