import { rulesFor } from '../../src/text/languages/index.ts';
import { normalise } from '../../src/text/normalise.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import type { Formality } from '../../src/text/tags.ts';
import type { Direction } from '../../src/text/tokeniser.ts';
import { type Languages, type Pair, SIDES, type Side, type WeightedPairs } from '../corpus/pair.ts';
import { Random } from '../random.ts';
import { type Augmentation, augment, withoutFinalMark } from './augment.ts';
import { addressOf } from './formality.ts';
import { Names } from './names.ts';

export interface Preparation {
  languages: Languages;
  seed: number;
  augmentation: Augmentation;
  /** The paper's double corpus: each pair that ends in a mark is also seen without it. */
  doubleCorpus: boolean;
}

/** One thing to learn, as text. */
export interface Sample extends Direction {
  source: string;
  target: string;
}

/** The share of tú and usted targets left untagged, which teaches the `auto` setting. */
const UNTAGGED = 0.3;
/** A pass is prepared in rounds, to bound memory and start-up time. */
export const ROUND_SAMPLES = 250_000;

/** The network sees single sentences at run time, so a pair is split where both sides agree. */
function sentencePairs(raw: Pair, languages: Languages): Pair[] {
  const pair: Pair = [normalise(raw[0]), normalise(raw[1])];
  const [first, second] = SIDES.map((side) => splitSentences(pair[side], rulesFor(languages[side])));
  if (first.length !== second.length) return [pair];
  const parts = first.map(({ text }, index): Pair => [text, second[index].text]);
  const balanced = parts.every(([a, b]) => a && b && a.length < 2 * b.length + 10 && b.length < 2 * a.length + 10);
  return balanced ? parts : [pair];
}

/** Weighted corpora as an endless, seeded series of shuffled and augmented samples in both directions. */
export class Samples {
  readonly names: Names;
  readonly roundsPerPass: number;
  private readonly corpora: (WeightedPairs & { sides: Side[] })[];

  constructor(
    corpora: readonly WeightedPairs[],
    private readonly preparation: Preparation,
    roundSamples = ROUND_SAMPLES,
  ) {
    const { languages, doubleCorpus } = preparation;
    this.corpora = corpora.map((corpus) => {
      const pairs = corpus.pairs.flatMap((pair) => sentencePairs(pair, languages));
      const unmarked = (doubleCorpus ? pairs : []).flatMap(([a, b]): Pair[] =>
        withoutFinalMark(a) === a ? [] : [[withoutFinalMark(a), withoutFinalMark(b)]],
      );
      const sides = SIDES.filter((side) => (corpus.from ?? languages[side]) === languages[side]);
      return { ...corpus, pairs: pairs.concat(unmarked), sides };
    });
    this.names = new Names(this.corpora.flatMap(({ pairs }) => pairs));
    const total = this.corpora.reduce((sum, { pairs, weight, sides }) => sum + pairs.length * weight * sides.length, 0);
    this.roundsPerPass = Math.max(1, Math.ceil(total / roundSamples));
  }

  /** The same round always gives the same samples. Each pass deals the corpora out over its rounds. */
  *round(round: number): Generator<Sample> {
    const { seed } = this.preparation;
    const dealer = new Random(seed, 'pass', Math.floor(round / this.roundsPerPass));
    const dealt: [Pair, Side][] = [];
    for (const { pairs, weight, sides } of this.corpora) {
      for (const pair of pairs) {
        for (const side of sides) {
          for (let left = weight - dealer.float(); left > 0; left--) {
            if (dealer.below(this.roundsPerPass) === round % this.roundsPerPass) dealt.push([pair, side]);
          }
        }
      }
    }
    const random = new Random(seed, 'round', round);
    for (const [pair, side] of random.shuffle(dealt)) yield this.sample(this.names.untranslated(pair), side, random);
  }

  private sample(pair: Pair, side: Side, random: Random): Sample {
    const { languages, augmentation } = this.preparation;
    const targetSide = SIDES[1 - side];
    const [from, to] = [languages[side], languages[targetSide]];
    const shared = this.names.shared(pair);
    const [source, target] = augment(
      [pair[side], pair[targetSide]],
      [from, to],
      shared,
      this.names,
      augmentation,
      random,
    );
    const address = addressOf(pair, targetSide, languages);
    let formality: Formality = 'auto';
    if (address && !random.chance(UNTAGGED)) {
      // Where nobody is addressed either tag fits, and the network learns to ignore it.
      formality = address === 'nobody' ? random.pick(['formal', 'informal'] as const) : address;
    }
    return { source, target, from, to, formality };
  }
}
